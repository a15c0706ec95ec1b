"""Score each repeating pattern, and list the best."""

from __future__ import annotations

from itertools import cycle

PATTERNS = [[1, 2, 3, 4, 5], [2, 1, 2, 3, 2, 4, 2, 5], [3, 3, 1, 1, 2, 2, 4, 4, 5, 5]]


def solution(answers: list[int]) -> list[int]:
    scores = [sum(answer == guess for answer, guess in zip(answers, cycle(pattern))) for pattern in PATTERNS]
    return [student for student, score in enumerate(scores, 1) if score == max(scores)]
