"""Questions on all indicators, or on so few that they tie."""

from __future__ import annotations

from random import Random

QUESTIONS = ["RT", "TR", "CF", "FC", "JM", "MJ", "AN", "NA"]


def generate(rng: Random, size: int) -> list[object]:
    length = rng.randint(1, size) if size <= 30 else size * 10
    questions = rng.sample(QUESTIONS, rng.choice([8, 8, 3, 2]))
    return [rng.choices(questions, k=length), [rng.randint(1, 7) for _ in range(length)]]
