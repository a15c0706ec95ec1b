"""Digits mixed with copies of p, some of them changed in the last place."""

from __future__ import annotations

from random import Random


def generate(rng: Random, size: int) -> list[object]:
    digits = rng.choice(["0123456789", "012", "0123456789", "89"])
    leading = digits.replace("0", "")
    width = rng.choice([rng.randint(1, min(size, 4)), rng.randint(1, min(2 * size, 18)), min(3 * size, 18)])
    p = rng.choice(leading) + "".join(rng.choices(digits, k=width - 1))
    length = width + rng.randint(0, 2 * size) if size <= 30 else size * size
    source = rng if size <= 30 else Random(rng.randint(0, 10**9))
    t = ""
    while len(t) < length:
        t += source.choice(["", "", "", p[:-1]]) + source.choice(digits)
    if t[0] == "0":
        t = rng.choice(leading) + t[1:]
    return [t[:length], p]
