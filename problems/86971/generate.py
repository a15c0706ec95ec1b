"""Makes a bushy, stringy or star-like tree, with shuffled numbers and wires."""

from __future__ import annotations

from random import Random


def generate(rng: Random, size: int) -> list[object]:
    n = rng.randint(2, size + 1) if size <= 30 else size
    shape = rng.choice(["stringy", "stars", "bushy"])
    numbers = rng.sample(range(1, n + 1), n)
    wires = []
    for tower in range(1, n):
        first = max(0, tower - 2) if shape == "stringy" else 0
        last = min(tower - 1, 3) if shape == "stars" else tower - 1
        wires.append(sorted([numbers[rng.randint(first, last)], numbers[tower]]))
    rng.shuffle(wires)
    return [n, wires]
