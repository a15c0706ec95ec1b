"""Write out the dictionary, and look the word up."""

from __future__ import annotations

from itertools import product

WORDS = sorted("".join(letters) for length in range(1, 6) for letters in product("AEIOU", repeat=length))


def solution(word: str) -> int:
    return WORDS.index(word) + 1
