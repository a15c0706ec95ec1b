"""Joins shuffled blocks that have as many brackets of each kind."""

from __future__ import annotations

from random import Random


def generate(rng: Random, size: int) -> list[object]:
    pairs = rng.randint(1 + size // 3, 1 + size) if size <= 30 else 5 * size
    if size > 30:
        rng = Random(rng.randint(0, 10**9))
    longest = rng.choice([pairs, 6])
    p = ""
    while pairs:
        count = min(pairs, rng.randint(1, longest))
        block = list("()" * count)
        rng.shuffle(block)
        # Wrapping the block makes longer parts that cannot be cut.
        if count > 2 and rng.randint(0, 1):
            block.remove("(")
            block.remove(")")
            block = [")", *block, "("]
        p += "".join(block)
        pairs -= count
    return [p]
