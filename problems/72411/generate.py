"""Makes orders from a few dishes, two of which share enough for the smallest course."""

from __future__ import annotations

from random import Random
from string import ascii_uppercase


def generate(rng: Random, size: int) -> list[object]:
    kinds = rng.randint(12, 16) if size > 30 else rng.randint(2 + size // 8, min(12, 2 + size // 2))
    dishes = rng.sample(ascii_uppercase, kinds)
    longest = min(10, kinds)
    count = size // 5 if size > 30 else rng.randint(2, 2 + size // 3)
    orders = [rng.sample(dishes, rng.randint(8 if size > 30 else 2, longest)) for _ in range(count)]
    sizes = range(2, min(10, longest + 1) + 1)
    course = sorted(rng.sample(sizes, rng.randint(1, len(sizes))))
    course[0] = min(course[0], len(orders[0]))
    shared = orders[0][: course[0]]
    orders[1] = (shared + [dish for dish in orders[1] if dish not in shared])[:10]
    rng.shuffle(orders[1])
    rng.shuffle(orders)
    return [["".join(order) for order in orders], course]
