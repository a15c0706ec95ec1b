"""Tuples whose numbers often share digits, written in order or shuffled."""

from __future__ import annotations

from random import Random


def generate(rng: Random, size: int) -> list[object]:
    length = rng.randint(1, size) if size <= 30 else size * 5
    source = rng if size <= 30 else Random(rng.randint(0, 10**9))
    top = rng.choice([length + 2, length + 25, 1200, 100_000]) if size < 100 else 100_000
    numbers = source.sample(range(1, top + 1), length)
    if rng.randint(0, 3) == 3 and 100_000 not in numbers:
        numbers[rng.randrange(length)] = 100_000
    groups = [numbers[:end] for end in range(1, length + 1)]
    if rng.randint(0, 4):
        for group in groups:
            source.shuffle(group)
    if rng.randint(0, 4):
        source.shuffle(groups)
    return ["{{" + "},{".join(",".join(map(str, group)) for group in groups) + "}}"]
