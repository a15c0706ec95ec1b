"""Draw cards within a wallet, and turn some of them."""

from __future__ import annotations

from random import Random


def generate(rng: Random, size: int) -> list[object]:
    count = rng.randint(1, 1 + size // 2) if size <= 30 else size * size
    longest = rng.choice([15, 5, 120, 1000]) if size <= 30 else 1000
    width, height = rng.choice([longest, rng.randint(1, longest)]), longest
    source = rng if size <= 30 else Random(rng.randint(0, 10**9))
    cards = []
    for _ in range(count):
        card = [source.randint(1, width), source.randint(1, height)]
        cards.append(card[::-1] if source.randint(0, 1) else card)
    return [cards]
