"""Draws from a few more cities than the cache holds, in mixed letter case."""

from __future__ import annotations

from random import Random
from string import ascii_lowercase

NAMES = ["a", "b", "ab", "jeju", "z" * 20, "z" * 19 + "y"]
NAMES += [stem + letter for stem in ("new", "san") for letter in ascii_lowercase]


def generate(rng: Random, size: int) -> list[object]:
    length = max(size, round(100_000 ** (size / 100)))
    source = Random(rng.randint(0, 10**9)) if size > 30 else rng
    capacity = rng.randint(size // 4, 30) if size > 30 else rng.randint(0, 2 + size // 5)
    names = NAMES[: max(1, capacity + rng.randint(0, 4))]
    spellings = [spelling for name in names for spelling in (name, name.title(), name.upper())]
    return [capacity, source.choices(spellings if rng.randint(0, 2) else names, k=length)]
