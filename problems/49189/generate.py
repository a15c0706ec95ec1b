"""Makes a connected graph from a tree and further edges."""

from __future__ import annotations

from random import Random


def generate(rng: Random, size: int) -> list[object]:
    if size <= 30:
        n = rng.randint(2 + size // 3, 2 + size)
    else:
        n = round(2 * 10 ** (size / 25))
        rng = Random(rng.randint(0, 10**9))
    # Large graphs stay shallow, so that one pass over the edges for each level is fast enough.
    reach = rng.choice([n, 3]) if n <= 500 else n
    pairs = [(rng.randint(max(0, node - reach), node - 1), node) for node in range(1, n)]
    for _ in range(rng.randint(0, n if reach == n else n // 4) if n <= 500 else n * 3 // 2):
        node = rng.randint(1, n - 1)
        pairs.append((rng.randint(0, node - 1), node))
    names = list(range(1, n + 1))
    rng.shuffle(names)
    edge = [[names[a], names[b]][:: rng.choice([1, -1])] for a, b in dict.fromkeys(pairs)]
    rng.shuffle(edge)
    return [n, edge]
