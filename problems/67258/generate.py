"""Makes random shelves, shelves with two rare gems, and shelves that go through all kinds in turn."""

from __future__ import annotations

from random import Random
from string import ascii_uppercase


def generate(rng: Random, size: int) -> list[object]:
    length = max(size, round(100_000 ** (size / 100)))
    source = Random(rng.randint(0, 10**9)) if size > 30 else rng
    shapes = ["random", "random", "rounds", "rare"]
    # A large input's shape follows from its size, so that the efficiency cases have one each.
    shape = shapes[size % 4] if size > 60 else rng.choice(shapes)
    kinds = rng.randint(length // 20, length // 8) if size > 30 else rng.randint(2, 2 + size // 6)
    stem = rng.choice(["", "", "GEMGEM"])
    names = [stem + name(number) for number in range(max(2, kinds))]
    gems = source.choices(names[:20] if shape == "rare" else names, k=length)
    if shape == "rare":
        gems[rng.randint(0, length // 3)] = "RUBY"
        gems[-1 - rng.randint(0, length // 3)] = "AQUAMARINE"
    elif shape == "rounds":
        gems = [gem if source.randint(0, 4) == 4 else names[0] for gem in gems]
        for _ in range(2):
            start = rng.randint(0, max(0, length - len(names)))
            gems[start : start + len(names)] = source.sample(names, len(names))
    return [gems[:length]]


def name(number: int) -> str:
    text = ascii_uppercase[number % 26]
    while number >= 26:
        number //= 26
        text += ascii_uppercase[number % 26]
    return text
