"""Puts most expiry dates within days or months of today."""

from __future__ import annotations

from random import Random
from string import ascii_uppercase


def written(days: int) -> str:
    return f"{2000 + days // 336}.{days // 28 % 12 + 1:02}.{days % 28 + 1:02}"


def generate(rng: Random, size: int) -> list[object]:
    month = rng.randint(0, 22) * 12 + rng.choice([0, 11, rng.randint(0, 11)])
    today = max(1, month) * 28 + rng.choice([0, 27, rng.randint(0, 27)])
    kinds = rng.sample(ascii_uppercase, 1 + size // 5 if size < 100 else 20)
    months = [rng.choice([rng.randint(1, 12), 12 * rng.randint(1, 8), rng.randint(1, 100)]) for _ in kinds]
    months[0] = min(months[0], today // 28)
    privacies = []
    for i in range(rng.randint(1, size) if size <= 30 else size):
        kind = rng.randrange(len(kinds)) if i else 0
        spread = rng.choice([1, 30, 400, 4000])
        # The first record has always expired.
        offset = rng.randint(-spread, spread if i else 0)
        date = max(0, min(today - 1, today - months[kind] * 28 + offset))
        privacies.append(f"{written(date)} {kinds[kind]}")
    rng.shuffle(privacies)
    return [written(today), [f"{kind} {count}" for kind, count in zip(kinds, months)], privacies]
