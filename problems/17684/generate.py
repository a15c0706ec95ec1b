"""Makes random or periodic messages, mostly of few letters, so that long words are learnt."""

from __future__ import annotations

from random import Random
from string import ascii_uppercase


def generate(rng: Random, size: int) -> list[object]:
    length = rng.randint(size, 2 * size) if size <= 30 else size * size // 10
    letters = rng.sample(ascii_uppercase, rng.choice([1, 2, 2, 3, 4, 26]))
    period = length if rng.randint(0, 2) else rng.randint(1, 6)
    return [("".join(rng.choices(letters, k=period)) * length)[:length]]
