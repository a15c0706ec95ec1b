"""Draw the value of a random expression, or any number."""

from __future__ import annotations

from random import Random

# The validator says why these are avoided.
CONTESTED = {134, 140, 170, 375, 503, 548, 650, 699, 762, 878, 996, 1115, 1259, 1304, 1340, 1486, 1670}


def generate(rng: Random, size: int) -> list[object]:
    digit = rng.randint(1, 9)
    if rng.randint(0, 5) == 5:
        number = rng.randint(1, 10 * size if size <= 30 else 320 * size)
    else:
        uses = rng.randint(1, min(8, size)) if size <= 30 else rng.randint(7, 8)
        terms = []
        while uses:
            length = min(uses, rng.choice([1, 1, 1, 2, 2, 3, 4]))
            terms.append(int(str(digit) * length))
            uses -= length
        while len(terms) > 1:
            a, b = sorted(terms.pop(rng.randrange(len(terms))) for _ in range(2))
            terms.append(rng.choice([value for value in (a + b, a * b, b - a, b // a) if value > 0]))
        number = (terms[0] - 1) % 32_000 + 1
    return [digit, number + (number in CONTESTED)]
