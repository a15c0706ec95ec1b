"""Weigh the letters by powers of five."""

from __future__ import annotations


def solution(word: str) -> int:
    return sum("AEIOU".index(letter) * words + 1 for letter, words in zip(word, [625, 125, 25, 5, 1]))
