"""Single letters or runs, from a small alphabet or the whole one."""

from __future__ import annotations

from random import Random
from string import ascii_lowercase


def generate(rng: Random, size: int) -> list[object]:
    letters = rng.sample(ascii_lowercase, rng.choice([2, 3, 4, 26]))
    longest = rng.choice([1, 1, 3, max(1, size // 4), 3 * size if size > 30 else 2])
    length = rng.randint(size, 2 * size) if size <= 30 else size * size
    source = rng if size <= 30 else Random(rng.randint(0, 10**9))
    s = ""
    while len(s) < length:
        s += source.choice(letters) * source.randint(1, longest)
    return [s[:length]]
