"""Replaces each word with its digit."""

from __future__ import annotations

WORDS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]


def solution(s: str) -> int:
    for digit, word in enumerate(WORDS):
        s = s.replace(word, str(digit))
    return int(s)
