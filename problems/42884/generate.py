"""Draw short and long routes, on the whole road or crowded at its middle or at one end."""

from __future__ import annotations

from random import Random


def generate(rng: Random, size: int) -> list[object]:
    if size <= 30:
        count = rng.randint(1, 1 + size // 2)
        span = 2 * size
        low, high = rng.choice(
            [(-span, span), (0, span), (-30_000, span - 30_000), (30_000 - span, 30_000), (-30_000, 30_000)]
        )
        source = rng
    else:
        count, low, high = size * size, -30_000, 30_000
        source = Random(rng.randint(0, 10**9))
    longest = 1 + (high - low) // source.choice([4, 2, 10, 1] if size <= 30 else [1, 10, 100])
    routes = []
    for _ in range(count):
        length = source.randint(0, min(longest, high - low))
        start = source.randint(low, high - length)
        routes.append([start, start + length])
    return [routes]
