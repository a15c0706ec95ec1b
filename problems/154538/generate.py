"""A target that is random, equal to x, or reached by random operations."""

from __future__ import annotations

from random import Random


def generate(rng: Random, size: int) -> list[object]:
    top = 10 * size if size <= 30 else size**3
    x = rng.randint(1, rng.choice([size, size, 3, top]))
    shape = rng.randint(0, 7)
    if shape == 7:
        y = x = max(2, x)
    elif shape >= 5:
        y = rng.randint(max(2, x, top // 2), top)
    else:
        x = min(x, size)
        n = rng.randint(1, size)
        y = x
        for _ in range(rng.randint(2, 3 + size // 4) if size <= 30 else 25):
            following = rng.choice([y + n, y * 2, y * 3])
            y = following if following <= top else y
        y = max(y, n + 1)
        return [x, y, n]
    # The site accepts a backward search with no memory, which a small n would swamp here.
    n = rng.randint(1 + y // 100, max(1 + y // 100, (y - 1) // rng.choice([1, 10])))
    return [x, y, n]
