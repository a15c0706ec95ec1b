"""Draws results from a hidden ranking, with most of the games between neighbours in it."""

from __future__ import annotations

from itertools import combinations
from random import Random


def generate(rng: Random, size: int) -> list[object]:
    n = rng.randint(2 + size // 5, 2 + size * 2 // 5) if size <= 30 else size
    if size > 30:
        rng = Random(rng.randint(0, 10**9))
    ranking = rng.sample(range(1, n + 1), n)
    lost = rng.sample(range(n - 1), rng.randint(0, min(n - 2, 1 + n // 5)))
    pairs = [(rank, rank + 1) for rank in range(n - 1) if rank not in lost]
    # Bridging a lost game keeps the players around it comparable.
    for rank in lost:
        pairs += [(a, a + 2) for a in (rank - 1, rank) if 0 <= a < n - 2 and rng.randint(0, 5) < 5]
    others = list(combinations(range(n), 2))
    pairs += rng.sample(others, len(others) * 9 // 10 if size == 100 else rng.randint(0, n - 1))
    results = [[ranking[a], ranking[b]] for a, b in dict.fromkeys(pairs)][:4500]
    rng.shuffle(results)
    return [n, results]
