"""Makes two shuffled lists of students, who often stand in alternating rows."""

from __future__ import annotations

from random import Random


def generate(rng: Random, size: int) -> list[object]:
    n = rng.randint(2, min(30, size + 1)) if size <= 30 else 30
    # A student has lost the clothes (L), has a spare (R), both (B) or neither (-).
    pieces = rng.choice([["L", "R", "B", "-"], ["LR", "RL", "-"], ["LR", "RL", "LBR", "RBL", "BB", "L", "R", "-"]])
    row = ""
    while len(row) < n:
        row += rng.choice(pieces)
    lost = [i for i in range(1, n + 1) if row[i - 1] in "LB"] or [rng.randint(1, n)]
    reserve = [i for i in range(1, n + 1) if row[i - 1] in "RB"] or [rng.randint(1, n)]
    rng.shuffle(lost)
    rng.shuffle(reserve)
    return [n, lost, reserve]
