"""Spells out some digits of a number that often repeats them."""

from __future__ import annotations

from random import Random

WORDS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]


def generate(rng: Random, size: int) -> list[object]:
    length = 10 if size > 30 else rng.randint(1, min(10, 1 + size // 2))
    pool = rng.sample(range(10), rng.choice([2, 4, 10]))
    digits = [1 if length == 10 else rng.randint(1, 9)] + [rng.choice(pool) for _ in range(length - 1)]
    share = rng.randint(1, 3)
    return ["".join(WORDS[digit] if rng.randint(1, 3) <= share else str(digit) for digit in digits)]
