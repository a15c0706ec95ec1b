"""Sizes of even or uneven frequency, with k often at the end of a size."""

from __future__ import annotations

from collections import Counter
from random import Random


def generate(rng: Random, size: int) -> list[object]:
    source = rng if size <= 30 else Random(rng.randint(0, 10**9))
    length = rng.randint(size, 3 * size) if size <= 30 else size**3 // 10
    kinds = rng.randint(1, size + 1) if size <= 30 else length // source.choice([2, 5, 20])
    top = rng.choice([kinds + 2, kinds + 1000, 10_000_000]) if size < 100 else 10_000_000
    pool = [source.randint(1, top) for _ in range(kinds)]
    power = rng.randint(1, 3)
    tangerine = [pool[min(kinds - 1, int(source.random() ** power * kinds))] for _ in range(length)]
    counts = sorted(Counter(tangerine).values(), reverse=True)
    exact = sum(counts[: source.randint(1, len(counts))])
    return [rng.choice([source.randint(1, length), exact, min(length, exact + 1)]), tangerine]
