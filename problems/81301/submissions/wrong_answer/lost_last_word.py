"""Looks at the collected letters only when the next character comes."""

from __future__ import annotations

WORDS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]


def solution(s: str) -> int:
    number = 0
    word = ""
    for character in s:
        if word.isdigit() or word in WORDS:
            number = number * 10 + (int(word) if word.isdigit() else WORDS.index(word))
            word = ""
        word += character
    return number * 10 + int(word) if word.isdigit() else number
