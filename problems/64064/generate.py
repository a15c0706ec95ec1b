"""Makes similar ids, and masks different ones of them, so that a list always exists."""

from __future__ import annotations

from itertools import product
from random import Random


def generate(rng: Random, size: int) -> list[object]:
    count = 8 if size > 30 else rng.randint(1 + size // 8, min(8, 1 + size // 2))
    letters = rng.choice(["ab", "a1", "z09"])
    stem = "frodo"[: 5 if size > 30 else rng.choice([0, 0, 2, 5])]
    lengths = rng.choice([[3], [2, 3], [1, 2, 3]])
    pool = [stem + "".join(tail) for length in lengths for tail in product(letters, repeat=length)]
    users = rng.sample(pool, count)
    patterns = []
    for user in rng.sample(users, rng.randint(4 if size > 30 else 1, count)):
        pattern = [rng.choice([letter, "*"]) for letter in user]
        pattern[rng.randint(0, len(user) - 1)] = "*"
        patterns.append("".join(pattern))
    return [users, patterns]
