"""Draw a tree that joins the islands, and add a few or many other bridges."""

from __future__ import annotations

from random import Random


def generate(rng: Random, size: int) -> list[object]:
    n = rng.randint(min(size, 2), 1 + size // 2) if size <= 30 else size
    dearest = rng.choice([12, 3, 1000])
    extra = rng.choice([n, n // 2, n * n])
    reach = rng.choice([n, 1])
    source = rng if size <= 30 else Random(rng.randint(0, 10**9))
    tree = {(source.randint(max(0, b - reach), b - 1), b) for b in range(1, n)}
    others = [(a, b) for b in range(n) for a in range(b) if (a, b) not in tree]
    pairs = sorted(tree) + source.sample(others, min(extra, len(others)))
    names = source.sample(range(n), n)
    costs = [[names[a], names[b], source.randint(1, dearest)] for a, b in pairs]
    source.shuffle(costs)
    return [n, costs]
