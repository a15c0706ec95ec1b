"""Return the number of earlier words."""

from __future__ import annotations


def solution(word: str) -> int:
    return sum("AEIOU".index(letter) * words + 1 for letter, words in zip(word, [781, 156, 31, 6, 1])) - 1
