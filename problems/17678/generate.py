"""Brings about as many people as there are seats, mostly around the departures."""

from __future__ import annotations

from random import Random


def generate(rng: Random, size: int) -> list[object]:
    n = rng.randint(1, min(10, 1 + size // 3)) if size <= 30 else size // 10
    t = rng.choice([1, 10, 60, rng.randint(1, 60)])
    m = rng.randint(1, 1 + size // 6) if size <= 30 else size * 45 // 100
    count = 2000 if size == 100 else rng.randint(max(1, n * m // 2), n * m + m + 2)
    source = rng if size <= 30 else Random(rng.randint(0, 10**9))
    last = 540 + (n - 1) * t
    first = rng.choice([1, 530, max(1, last - t)])
    times = []
    for _ in range(count):
        near_bus = 540 + source.randint(0, n - 1) * t + source.randint(-1, 1)
        before_last = source.randint(first, last)
        times.append(source.choice([near_bus, near_bus, before_last, before_last, source.randint(1, 1439)]))
    return [n, t, m, [f"{time // 60:02}:{time % 60:02}" for time in times]]
