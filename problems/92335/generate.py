"""Builds n from its digits: any, none of them zero, or short primes and squares between zeros."""

from __future__ import annotations

from random import Random

PIECES = ["2", "1", "11", "", "3", "4", "121", "211", "5", "9", "25", "7", "49", "13"]


def generate(rng: Random, size: int) -> list[object]:
    k = rng.choice([3, 3, 3, 4, 5, 6, 7, 8, 9, 10])
    shape = rng.randint(0, 4)
    if shape == 4 and size > 10:
        # Only the small bases give pieces beyond 32 bits.
        return [int("1" + "".join(rng.choices("12", k=rng.randint(9, 10))) + "1", 3), 3]
    if shape == 0:
        return [rng.randint(size**3 * 9 // 10 if size > 30 else 1, min(size**4, 1_000_000)), k]
    if shape == 1:
        digits = "".join(str(rng.randint(1, k - 1)) for _ in range(min(size, 13)))
    else:
        pieces = [piece for piece in PIECES if all(int(digit) < k for digit in piece)]
        digits = "0".join(rng.choices(pieces, k=min(7, 1 + size // 3)))
    n = int("0" + digits, k)
    while n > 1_000_000:
        n //= k
    return [max(1, n), k]
