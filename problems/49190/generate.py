"""Makes walks that roam freely, or stay in a small box and so cross and retrace themselves."""

from __future__ import annotations

from random import Random

MOVES = [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)]


def generate(rng: Random, size: int) -> list[object]:
    if size > 30:
        bulk = Random(rng.randint(0, 10**9))
        return [bulk.choices(range(8), k=round(10 ** (size / 20)))]
    reach = rng.choice([1, 2, 100])
    x = y = 0
    arrows = []
    for _ in range(rng.randint(size, 3 + 2 * size)):
        arrow = rng.choice([i for i, (dx, dy) in enumerate(MOVES) if max(abs(x + dx), abs(y + dy)) <= reach])
        x, y = x + MOVES[arrow][0], y + MOVES[arrow][1]
        arrows.append(arrow)
    return [arrows]
