"""Joins repeated blocks, with counts around the points where they gain a digit."""

from __future__ import annotations

from random import Random


def generate(rng: Random, size: int) -> list[object]:
    length = rng.randint(1, 2 * size) if size <= 30 else 10 * size
    letters = rng.choice(["ab", "abc", "abcdefghijklmnopqrstuvwxyz"])
    unit = rng.randint(1, rng.choice([2, 1 + size // 3]))
    counts = [1, 2, 3, 9, 10, 11] + ([99, 100] if size > 30 else [])
    s = ""
    while len(s) < length:
        # A stray letter shifts the later blocks off the cuts.
        s += (
            rng.choice(letters)
            if rng.randint(0, 5) == 3
            else "".join(rng.choices(letters, k=unit)) * rng.choice(counts)
        )
    return [s[:length]]
