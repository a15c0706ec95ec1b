"""Draw the carpet, and count its tiles."""

from __future__ import annotations

from random import Random


def generate(rng: Random, size: int) -> list[object]:
    # The longest legal border belongs to a carpet whose width and height add up to 2502.
    sides = rng.randint(6, 5 + 2 * size) if size <= 30 else 2 + size * size // 4
    height = rng.randint(3, sides // 2)
    return [2 * sides - 4, (sides - height - 2) * (height - 2)]
