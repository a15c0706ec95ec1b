"""Makes strings of few letters and signs, among them the neighbours of the letters in ASCII."""

from __future__ import annotations

from random import Random
from string import ascii_lowercase, digits, punctuation

SIGNS = [" ", "_^[]`", "@{", digits, punctuation + " "]


def generate(rng: Random, size: int) -> list[object]:
    letters = "".join(rng.sample(ascii_lowercase, rng.choice([1, 2, 2, 3, 4, 26])))
    alphabet = list(letters + letters.upper()) + rng.choices(rng.choice(SIGNS), k=rng.randint(0, 3))
    source = Random(rng.randint(0, 10**9)) if size > 30 else rng
    lengths = [size * size // 10 if size > 30 else rng.randint(2, size + 1) for _ in range(2)]
    first, second = ("".join(source.choices(alphabet, k=length)) for length in lengths)
    if rng.randint(0, 2) == 2:
        second = first[: len(second) // 2].swapcase() + second[len(second) // 2 :]
    return [first, second]
