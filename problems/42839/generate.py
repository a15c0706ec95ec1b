"""Draw digits, often with repeats, zeros, or those that make squares of primes."""

from __future__ import annotations

from random import Random


def generate(rng: Random, size: int) -> list[object]:
    length = rng.randint(1, min(5, 1 + size // 3)) if size <= 30 else 5 if size <= 60 else 6 if size <= 90 else 7
    digits = rng.choice(["0123456789", "0123456789", "0137", "12459"])
    return ["".join(rng.choice(digits) for _ in range(length))]
