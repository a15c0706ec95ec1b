"""Makes random, falling and rising stones, and stones that are all near the greatest value."""

from __future__ import annotations

from random import Random


def generate(rng: Random, size: int) -> list[object]:
    length = max(size, round(200_000 ** (size / 100)))
    source = Random(rng.randint(0, 10**9)) if size > 30 else rng
    # The accuracy cases use sizes with small values, so that sending the friends one by one passes them.
    highest = 200_000_000 if size > 60 or 20 < size <= 30 else rng.choice([4, 20, 300])
    shapes = ["random", "random", "high", "random", "falling", "rising"]
    # A large input's shape follows from its size, so that the efficiency cases have one each.
    shape = shapes[size % 6] if size > 60 else rng.choice(shapes)
    lowest = highest - 2 if shape == "high" else 1
    stones = [source.randint(lowest, highest) for _ in range(length)]
    if shape in ("falling", "rising"):
        stones.sort(reverse=shape == "falling")
    if size > 60:
        return [stones, rng.randint(length // 5, length // 2)]
    return [stones, rng.randint(1, rng.choice([(length + 3) // 4, length]))]
