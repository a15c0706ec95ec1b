"""Deals clothes with distinct names to a few kinds."""

from __future__ import annotations

from random import Random
from string import ascii_lowercase


def words(rng: Random, count: int) -> list[str]:
    letters, longest = rng.choice([("ab", 1), (ascii_lowercase + "_", 18)])
    # The endings keep the words distinct.
    return [
        "".join(rng.choices(letters, k=rng.randint(0, longest))) + "_z"[i // 26] + ascii_lowercase[i % 26]
        for i in range(count)
    ]


def generate(rng: Random, size: int) -> list[object]:
    count = rng.randint(1, size) if size <= 30 else 30
    # Some solutions search the subsets of kinds and treat 30 kinds apart, so kinds are few.
    kinds = words(rng, rng.randint(1, min(count, 12)))
    return [[[name, rng.choice(kinds)] for name in words(rng, count)]]
