"""Mixes kept characters, runs of dots and dropped characters in varying shares."""

from __future__ import annotations

from random import Random
from string import ascii_letters, digits

DROPPED = "~!@#$%^&*()=+[{]}:?,<>/"


def generate(rng: Random, size: int) -> list[object]:
    length = rng.randint(1, 2 * size) if size <= 30 else size * 10
    kinds = [ascii_letters, "azAZ09-_", digits] * rng.choice([1, 3])
    kinds += ["."] * rng.choice([1, 3, 8]) + [DROPPED] * rng.choice([0, 2, 8])
    text = [rng.choice(rng.choice(kinds)) for _ in range(length)]
    if size > 30:
        # Only 15 characters survive, so most of a long ID must vanish for its end to matter.
        text[5:-20] = rng.choices("." * 20 + DROPPED, k=length - 25)
    return ["".join(text)]
