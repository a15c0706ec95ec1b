"""Makes runners who often share a name, and leaves one out."""

from __future__ import annotations

from random import Random
from string import ascii_lowercase


def generate(rng: Random, size: int) -> list[object]:
    if size > 30:
        bulk = Random(rng.randint(0, 10**9))
        count = 100_000 * size**6 // 100**6
        # Names made of two halves are quick to draw, and some of them repeat.
        halves = ["".join(bulk.choices(ascii_lowercase, k=bulk.randint(1, 10))) for _ in range(count // 100 + 5)]
        runners = [a + b for a, b in zip(bulk.choices(halves, k=count), bulk.choices(halves, k=count))]
        missing = count - 1 - bulk.randint(0, count // 4)
        if size % 2:
            runners[missing] = runners[0]
        finishers = runners[:missing] + runners[missing + 1 :]
        bulk.shuffle(finishers)
        return [runners, finishers]
    letters, longest = rng.choice([("abc", 1), ("ab", 3), (ascii_lowercase, 20)])
    names = ["".join(rng.choices(letters, k=rng.randint(1, longest))) for _ in range(rng.randint(1, size))]
    runners = names + rng.choices(names, k=rng.randint(0, size - len(names)))
    rng.shuffle(runners)
    return [runners, rng.sample(runners, len(runners) - 1)]
