"""Collects letters until they spell a digit."""

from __future__ import annotations

WORDS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]


def solution(s: str) -> int:
    number = 0
    word = ""
    for character in s:
        word += character
        if word.isdigit() or word in WORDS:
            number = number * 10 + (int(word) if word.isdigit() else WORDS.index(word))
            word = ""
    return number
