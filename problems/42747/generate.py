"""Draw counts of citations below, around and far above the number of papers."""

from __future__ import annotations

from random import Random


def generate(rng: Random, size: int) -> list[object]:
    count = rng.randint(1, size) if size <= 30 else size * size // 10
    low, high = rng.choice([(0, count), (0, 2 * count), (0, 2), (count - 1, count + 1), (0, 10_000), (0, count + 10)])
    return [[rng.randint(low, high) for _ in range(count)]]
