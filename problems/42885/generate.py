"""Makes weights that often add up to the limit, or just miss it."""

from __future__ import annotations

from random import Random


def generate(rng: Random, size: int) -> list[object]:
    if size > 30:
        bulk = Random(rng.randint(0, 10**9))
        limit = 240 if size == 100 else rng.randint(160, 240)
        heaviest = limit - 1 if size % 2 else limit - 40
        return [bulk.choices(range(40, heaviest + 1), k=50_000 * size**6 // 100**6), limit]
    limit = rng.randint(rng.choice([160, 80, 41, 200]), 240)
    heaviest = rng.choice([limit - 1, max(40, limit - 40), max(40, limit // 2 + 1)])
    people: list[int] = []
    for _ in range(rng.randint(1, size)):
        if people and rng.randint(0, 2) == 2:
            weight = limit - rng.choice(people) + rng.randint(-1, 1)
        else:
            weight = rng.randint(40, heaviest)
        people.append(max(40, min(weight, limit - 1)))
    return [people, limit]
