"""Scatter other letters over a row of A."""

from __future__ import annotations

from random import Random


def generate(rng: Random, size: int) -> list[object]:
    length = rng.randint(1, min(20, size + size // 2)) if size <= 30 else min(20, 10 + size // 8)
    # The site accepts searches over the orders of the letters, so only the largest sizes have many.
    most = min(length, 8) if size <= 90 else length
    letters = rng.choice(["B", "BCDEFGHIJKLMNOPQRSTUVWXYZ", "BMNOZ"])
    name = ["A"] * length
    for place in rng.sample(range(length), rng.randint(0 if size <= 10 else min(length, 2), most)):
        name[place] = rng.choice(letters)
    return ["".join(name)]
