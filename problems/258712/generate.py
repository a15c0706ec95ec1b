"""Friends with similar names, and gifts that are often returned."""

from __future__ import annotations

from itertools import product
from random import Random

NAMES = ["".join(name) for length in (1, 2, 3, 4) for name in product("abz", repeat=length)]


def generate(rng: Random, size: int) -> list[object]:
    count = rng.randint(2, 3 + size // 3) if size <= 30 else size // 2
    length = rng.randint(1, 2 * size) if size <= 30 else size * size
    source = rng if size <= 30 else Random(rng.randint(0, 10**9))
    prefix = rng.choice(["", "", "friend"])
    friends = [prefix + name for name in rng.sample(NAMES[: 2 * count], count)]
    active = rng.sample(friends, max(2, count - rng.randint(0, 2)))
    returned = rng.choice([0.0, 0.3, 0.7])
    gifts: list[str] = []
    while len(gifts) < length:
        a, b = source.sample(active, 2)
        gifts.append(f"{a} {b}")
        if source.random() < returned:
            gifts.append(f"{b} {a}")
    source.shuffle(gifts)
    return [friends, gifts[:length]]
