"""Draw small triangles with ties and zeros, and large ones over the whole range."""

from __future__ import annotations

from random import Random


def generate(rng: Random, size: int) -> list[object]:
    if size <= 30:
        height = rng.randint(1, 1 + size // 2)
        low, high = rng.choice([(0, 9), (0, 1), (0, 9999), (0, 99), (9990, 9999)])
        source = rng
    else:
        height, low, high = 5 * size, 0, 9999
        source = Random(rng.randint(0, 10**9))
    return [[[source.randint(low, high) for _ in range(width)] for width in range(1, height + 1)]]
