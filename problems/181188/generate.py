"""Intervals that touch and nest, on a short line or stretched over the whole range."""

from __future__ import annotations

from random import Random


def generate(rng: Random, size: int) -> list[object]:
    source = rng if size <= 30 else Random(rng.randint(0, 10**9))
    count = rng.randint(1, size + 1) if size <= 30 else size**3 // 2
    span = count * rng.randint(1, 3) + 2
    longest = rng.choice([3, 8, span if size <= 30 else 40])
    scale = rng.choice([1, 1, 100_000_000 // span])
    targets = []
    for _ in range(count):
        start = source.randint(0, span - 1)
        targets.append([start * scale, min(span, start + source.randint(1, longest)) * scale])
    return [targets]
