"""Work out each guess from the number of the question."""

from __future__ import annotations


def solution(answers: list[int]) -> list[int]:
    scores = {1: 0, 2: 0, 3: 0}
    for index, answer in enumerate(answers):
        scores[1] += answer == index % 5 + 1
        scores[2] += answer == ((1, 3, 4, 5)[index // 2 % 4] if index % 2 else 2)
        scores[3] += answer == (3, 1, 2, 4, 5)[index // 2 % 5]
    return [student for student in scores if all(scores[student] >= other for other in scores.values())]
