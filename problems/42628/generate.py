"""Mix insertions and deletions, over a few repeated numbers or many different ones."""

from __future__ import annotations

from random import Random


def generate(rng: Random, size: int) -> list[object]:
    # The limit is a million operations, but a twentieth of that already shows quadratic methods.
    count = rng.randint(1, size) if size <= 30 else size**6 // 20_000_000
    low, high = rng.choice([(-20, 20), (1, 3), (-2, 2), (-120, -1), (1, 120), (-999_000, 999_000)])
    drift = rng.choice([0, 5, -5, 0])
    inserts = rng.choice([4, 6, 5])
    # A queue that stays short but never empties exposes numbers that were only half deleted.
    least = rng.choice([1, 0, 2, count // 4])
    source = rng if count <= 100 else Random(rng.randint(0, 10**9))
    operations = []
    held = 0
    for index in range(count):
        if (least and held <= least) or source.randint(1, 10) <= inserts:
            operations.append(f"I {source.randint(low, high) + drift * (index % 100)}")
            held += 1
        else:
            operations.append(source.choice(["D 1", "D -1"]))
            held = max(0, held - 1)
    return [operations]
