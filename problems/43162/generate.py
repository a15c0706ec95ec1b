"""Makes groups of computers, each linked as a chain, a tree or a dense graph."""

from __future__ import annotations

from random import Random


def generate(rng: Random, size: int) -> list[object]:
    n = rng.randint(1 + size // 4, 2 + size // 2) if size <= 30 else 2 * size
    computers = [[int(a == b) for b in range(n)] for a in range(n)]
    groups: list[list[int]] = [[] for _ in range(rng.randint(1, 1 + n // 3))]
    shape = rng.choice(["tree", "chain", "dense"])
    for computer in rng.sample(range(n), n):
        group = rng.choice(groups)
        if group:
            linked = group[-1:] if shape == "chain" else rng.choices(group, k=1 if shape == "tree" else 4)
            for other in linked:
                computers[computer][other] = computers[other][computer] = 1
        group.append(computer)
    return [n, computers]
