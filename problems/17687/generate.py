"""Makes games in every base, often for the first or the last player."""

from __future__ import annotations

from random import Random


def generate(rng: Random, size: int) -> list[object]:
    if size > 30:
        t, m = size * 10, rng.randint(size - 2, size)
    else:
        t, m = rng.randint(1, 2 * size), rng.randint(2, rng.choice([3, size + 1, 3 * size]))
    return [rng.randint(2, 16), t, m, rng.choice([1, m, rng.randint(1, m)])]
