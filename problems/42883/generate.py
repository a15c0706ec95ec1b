"""Draw digits from a small or a full alphabet, sometimes ending in a falling run."""

from __future__ import annotations

from random import Random


def generate(rng: Random, size: int) -> list[object]:
    length = rng.randint(2, 1 + size) if size <= 30 else max(size, size**9 // 10**12)
    alphabet = rng.choice(["0123456789", "0123456789", "012", "89", "09", "012345678"])
    source = rng if length <= 100 else Random(rng.randint(0, 10**9))
    digits = source.choices(alphabet, k=length)
    if rng.randint(0, 3) == 3:
        start = rng.randint(0, length // 2)
        digits[start:] = sorted(digits[start:], reverse=True)
    digits[0] = max(digits[0], "1")
    return ["".join(digits), rng.randint(1, length - 1)]
