"""Mostly balances some stretch of the ring of both queues against the rest."""

from __future__ import annotations

from random import Random


def generate(rng: Random, size: int) -> list[object]:
    large = size > 30
    source = Random(rng.randint(0, 10**9)) if large else rng
    n = size**3 * 3 // 10 if large else rng.randint(1, 1 + size // 2)
    shape = (size + 2) % 3 if large else rng.choice([1, 0, 1, 2])
    top = 9 if shape == 0 else 10**9 if large else rng.choice([3, 10, 10**9])
    ring = [source.randint(1, top) for _ in range(2 * n)]
    if shape == 0:
        # One value that is half of the total takes the most moves when it is last but one.
        place = 2 * n - 2 if large else rng.choice([2 * n - 2, rng.randrange(2 * n)])
        ring[place] = sum(ring) - ring[place]
    elif shape == 1:
        cut = source.randint(max(1, n // 2), n)
        gap = sum(ring[:cut]) - sum(ring[cut:])
        for i in range(cut) if gap < 0 else range(cut, 2 * n):
            added = min(abs(gap), 10**9 - ring[i], max(top, abs(gap) // 2))
            ring[i] += added
            gap += added if gap < 0 else -added
        turn = source.randint(0, 2 * n - 1)
        ring = ring[turn:] + ring[:turn]
    elif large and sum(ring) % 2:
        # An odd total would be refused without any search.
        ring[0] += 1 if ring[0] < top else -1
    return [ring[:n], ring[n:]]
