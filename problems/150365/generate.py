"""Mostly gives a number of steps that works, and sometimes too few or the wrong parity."""

from __future__ import annotations

from random import Random


def generate(rng: Random, size: int) -> list[object]:
    n, m = (rng.randint(max(2, size - 50), min(50, 2 + size // 2)) for _ in range(2))
    start = rng.randrange(n * m)
    end = (start + rng.randint(1, n * m - 1)) % (n * m)
    (x, y), (r, c) = divmod(start, m), divmod(end, m)
    distance = abs(x - r) + abs(y - c)
    if size > 30:
        k = size * size // 4
        k -= (k - distance) % 2
    else:
        k = distance + 2 * rng.randint(0, size // 2 + 1)
        k = rng.choice([k, k, k, k, k + 1, rng.randint(1, distance), max(1, distance - 2), k])
    return [n, m, x + 1, y + 1, r + 1, c + 1, k]
