"""Makes expressions with few or many minus signs."""

from __future__ import annotations

from random import Random


def generate(rng: Random, size: int) -> list[object]:
    count = rng.randint(2 + size // 8, 2 + size // 4) if size <= 30 else size + 1
    low, high = rng.choice([(1, 9), (1, 1000), (1, 3), (990, 1000)])
    operators = rng.choice(["-+", "--+", "-++"])
    arr = [str(rng.randint(low, high))]
    for _ in range(count - 1):
        arr += [rng.choice(operators), str(rng.randint(low, high))]
    return [arr]
