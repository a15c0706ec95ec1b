"""Draws heads and numbers from small pools, so that many names tie."""

from __future__ import annotations

from random import Random
from string import ascii_lowercase


def generate(rng: Random, size: int) -> list[object]:
    source = rng if size <= 30 else Random(rng.randint(0, 10**9))
    letters = rng.choice(["ab", "az .-", ascii_lowercase + " .-"])
    longest = 3 if size <= 30 else 45
    heads = [
        source.choice(letters.rstrip(" .-")) + "".join(source.choices(letters, k=source.randint(0, longest)))
        for _ in range(1 + size // 8)
    ]
    heads += [head + source.choice("a .-") for head in heads[: rng.randint(0, 2)]]
    numbers = [source.randint(0, source.choice([2, 20, 200, 99_999])) for _ in range(2 + size // 6)]
    files = []
    for _ in range(rng.randint(1, size + 1) if size <= 30 else size * 10):
        head = source.choice(heads)
        head = source.choice([head, head.upper(), head.capitalize()])
        number = str(source.choice(numbers)).zfill(source.randint(1, 5))
        tail = ""
        if source.randint(0, 2):
            tail = source.choice(".aZ -") + "".join(source.choices("abZ019 .-", k=source.randint(0, longest)))
        files.append(head + number + tail)
    return [list(dict.fromkeys(files))]
