"""Draw overlapping slices of numbers with repeats and with different counts of digits."""

from __future__ import annotations

from random import Random


def generate(rng: Random, size: int) -> list[object]:
    length = rng.randint(1, size) if size <= 30 else size
    count = rng.randint(1, 1 + size // 3) if size <= 30 else size // 2
    highest = rng.choice([15, 100, 4, 100])
    array = [rng.randint(1, highest) for _ in range(length)]
    commands = []
    for _ in range(count):
        first, last = sorted([rng.randint(1, length), rng.randint(1, length)])
        commands.append([first, last, rng.randint(1, last - first + 1)])
    return [array, commands]
