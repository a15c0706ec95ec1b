"""Draw answers that often leave the scores level or one point apart, so that every question matters."""

from __future__ import annotations

from random import Random

PATTERNS = [[1, 2, 3, 4, 5], [2, 1, 2, 3, 2, 4, 2, 5], [3, 3, 1, 1, 2, 2, 4, 4, 5, 5]]


def generate(rng: Random, size: int) -> list[object]:
    count = rng.randint(1, 2 * size - 1) if size <= 30 else size * size
    close = rng.choice([False, True, True])
    source = rng if size <= 30 else Random(rng.randint(0, 10**9))
    scores = [0, 0, 0]
    answers = []
    for index in range(count):
        guesses = [pattern[index % len(pattern)] for pattern in PATTERNS]
        answer = source.randint(1, 5)
        if close and max(scores) - min(scores) > 1:
            answer = guesses[scores.index(min(scores))]
        scores = [score + (guess == answer) for score, guess in zip(scores, guesses)]
        answers.append(answer)
    return [answers]
