"""Draw a word of vowels."""

from __future__ import annotations

from random import Random


def generate(rng: Random, size: int) -> list[object]:
    length = rng.randint(1, min(5, size)) if size <= 30 else 5
    return ["".join(rng.choice("AEIOU") for _ in range(length))]
