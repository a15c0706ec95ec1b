"""Keeps to the limits of the accuracy tests up to size 50, and makes wide rectangles above it."""

from __future__ import annotations

from random import Random


def generate(rng: Random, size: int) -> list[object]:
    source = rng if size <= 30 else Random(rng.randint(0, 10**9))
    if size <= 30:
        n, m, count = rng.randint(1, 1 + size // 3), rng.randint(1, 1 + size // 3), rng.randint(1, size)
        strength = degree = rng.choice([2, 5, 100])
    elif size <= 50:
        n, m, count, strength, degree = 2 * size, 2 * size, 2 * size, 100, 100
    else:
        n, m, count, strength, degree = 1000, 20 * (size - 50), 5000 * (size - 50), 1000, 500
        if size % 2:
            n, m = m, n

    def span(length: int) -> list[int]:
        if size > 50:
            return [source.randint(0, length // 4), length - 1 - source.randint(0, length // 4)]
        return sorted([source.randint(0, length - 1), source.randint(0, length - 1)])

    board = [source.choices(range(1, strength + 1), k=m) for _ in range(n)]
    skill = []
    balance = 0
    for _ in range(count):
        (r1, r2), (c1, c2) = span(n), span(m)
        amount = source.randint(1, degree)
        # Many skills must nearly cancel, or the board's own values would not matter.
        kind = source.choice([1, 1, 2]) if size <= 50 else 1 if balance > -500 else 2
        balance += -amount if kind == 1 else amount
        skill.append([kind, r1, c1, r2, c2, amount])
    return [board, skill]
