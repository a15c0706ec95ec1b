"""Random or sorted numbers; the large inputs fall for a long way, which defeats a scan from each place."""

from __future__ import annotations

from random import Random


def generate(rng: Random, size: int) -> list[object]:
    if size > 50:
        bulk = Random(rng.randint(0, 10**9))
        numbers = sorted((1 + int(bulk.random() * 999_998) for _ in range(size**3 - 1)), reverse=True)
        return [[*numbers, rng.choice([1, 1_000_000])]]
    source = rng if size <= 30 else Random(rng.randint(0, 10**9))
    length = rng.randint(4, 3 + size) if size <= 30 else size * size
    top = rng.choice([3, size + 3, 1_000_000])
    numbers = [source.randint(1, top) for _ in range(length)]
    shape = rng.randint(0, 5)
    if shape >= 4:
        numbers[:-1] = sorted(numbers[:-1], reverse=shape == 4)
    return [numbers]
