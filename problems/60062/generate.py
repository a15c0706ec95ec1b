"""Scatters weak points, or lays out stretches that the friends cover only in the right order."""

from __future__ import annotations

from random import Random


def generate(rng: Random, size: int) -> list[object]:
    friends = rng.randint(1 + size // 12, 3 + size // 10) if size <= 30 else 5 + size * 3 // 100
    if size > 2 and rng.randint(0, 1):
        dist = rng.sample(range(1, 4 + friends), friends)
        points: list[int] = []
        n = 0
        for reach in dist:
            points += [n, n + reach]
            n += reach + rng.randint(max(dist) // 2 + 1, max(dist) + 2)
        shift = rng.randrange(n)
        weak = [(point + shift) % n for point in points[:15]]
        rng.shuffle(dist)
    else:
        n = rng.randint(1, rng.choice([4 + 2 * size, 200])) if size <= 30 else 2 * size
        weak = rng.sample(range(n), min(n, rng.randint(1, 3 + size // 3) if size <= 30 else 15))
        longest = min(100, 1 + n // rng.choice([friends, 2 * friends]))
        dist = [rng.randint(1, longest) for _ in range(friends)]
    return [n, sorted(weak), dist]
