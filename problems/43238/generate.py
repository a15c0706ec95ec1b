"""Makes short queues with many ties, and long ones whose answers need 64 bits."""

from __future__ import annotations

from random import Random


def generate(rng: Random, size: int) -> list[object]:
    if size <= 30:
        top = rng.choice([6, 30, 10**9])
        times = [rng.randint(1, top) for _ in range(rng.randint(1, 1 + size // 3))]
        n = rng.randint(1, 10**9 if size > 10 and rng.randint(0, 2) == 2 else 3 * size)
    else:
        bulk = Random(rng.randint(0, 10**9))
        times = [bulk.randint(1, 10**9) for _ in range(round(10 ** (size / 20)))]
        n = rng.randint(9 * 10**8, 10**9)
    # The answer stays where JavaScript's numbers are exact.
    return [min(n, sum(2**52 // time for time in times)), times]
