"""Makes numbers with a target that some choice of signs usually reaches."""

from __future__ import annotations

from random import Random


def generate(rng: Random, size: int) -> list[object]:
    count = rng.randint(2 + size // 6, 2 + size // 3) if size <= 30 else 10 + size // 10
    low, high = rng.choice([(1, 5), (1, 2), (1, 50), (48, 50)])
    numbers = [rng.randint(low, high) for _ in range(count)]
    target = abs(sum(number * rng.choice([1, -1]) for number in numbers))
    if size <= 30 and rng.randint(0, 9) == 5:
        target = rng.randint(1, sum(numbers) + 1)
    return [numbers, target or 2]
