"""Makes songs whose plays often tie, in genres whose totals do not."""

from __future__ import annotations

from random import Random
from string import ascii_lowercase


def generate(rng: Random, size: int) -> list[object]:
    if size > 30:
        rng = Random(rng.randint(0, 10**9))
        count, kinds = size**4 // 10**4, min(99, 2 * size - 10)
    else:
        count = rng.randint(1, size)
        kinds = rng.randint(1, min(count, 6))
    names = [ascii_lowercase[i % 26] * (1 + i // 26) for i in rng.sample(range(104), kinds)]
    most = rng.choice([3, 12, 2_000, 100_000])
    genres = rng.choices(names, k=count)
    plays = [rng.randint(1, most) for _ in genres]
    totals: set[int] = set()
    for name in dict.fromkeys(genres):
        total = sum(played for genre, played in zip(genres, plays) if genre == name)
        while total in totals:
            plays[genres.index(name)] += 1
            total += 1
        totals.add(total)
    return [genres, plays]
