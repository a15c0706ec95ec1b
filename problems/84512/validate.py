"""Check the limits of the statement."""

from __future__ import annotations


def solution(word: str) -> bool:
    return 1 <= len(word) <= 5 and all(letter in "AEIOU" for letter in word)
