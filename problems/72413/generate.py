"""Joins s, a and b by a tree, adds more roads, and may leave other stops cut off."""

from __future__ import annotations

from random import Random


def generate(rng: Random, size: int) -> list[object]:
    large = size > 30
    source = Random(rng.randint(0, 10**9)) if large else rng
    n = 2 * (size + size % 2) if large else rng.randint(3 + size // 6, 3 + size // 2)
    names = source.sample(range(1, n + 1), n)
    joined = n if large else rng.choice([n, rng.randint(3, n)])
    if large and size % 2:
        # One long road with the highest fares gives the largest answers.
        fares = [[names[i - 1], names[i], source.randint(99_000, 100_000)] for i in range(1, n)]
        source.shuffle(fares)
        return [n, names[0], names[-1], names[-2], fares]
    low, high = (1, 100_000) if large else rng.choice([(1, 3), (1, 20), (1, 100_000), (90_000, 100_000)])
    reach = rng.choice([1, 2, n])
    roads = {(source.randint(max(0, i - reach), i - 1), i): source.randint(low, high) for i in range(1, joined)}
    pairs = [(i, j) for j in range(n) for i in range(j) if (i < joined) == (j < joined)]
    for i, j in pairs if large else rng.sample(pairs, rng.randint(0, min(len(pairs), rng.choice([2, 2 * n])))):
        roads[i, j] = source.randint(low, high)
    fares = [[*source.sample([names[i], names[j]], 2), fare] for (i, j), fare in roads.items()]
    source.shuffle(fares)
    return [n, *rng.sample(names[:joined], 3), fares]
