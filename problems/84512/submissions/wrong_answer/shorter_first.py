"""Order the words by length first."""

from __future__ import annotations


def solution(word: str) -> int:
    place = 0
    for letter in word:
        place = 5 * place + "AEIOU".index(letter) + 1
    return place
