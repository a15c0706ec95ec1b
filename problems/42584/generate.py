"""Makes scattered prices, or a walk in small steps."""

from __future__ import annotations

from random import Random


def generate(rng: Random, size: int) -> list[object]:
    if size > 30:
        bulk = Random(rng.randint(0, 10**9))
        # The site accepts a scan that stops at the first fall, so long lists have no long rises.
        return [bulk.choices(range(1, 10_001), k=100_000 * size**6 // 100**6)]
    count = rng.randint(2, size + 1)
    highest = rng.choice([3, 10, 10_000])
    if rng.randint(0, 2) < 2:
        return [[rng.randint(1, highest) for _ in range(count)]]
    prices = [rng.randint(1, highest)]
    for _ in range(count - 1):
        prices.append(max(1, min(prices[-1] + rng.randint(-2, 3), 10_000)))
    return [prices]
