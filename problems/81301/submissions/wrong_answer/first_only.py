"""Replaces each word once, and reads the leading digits as parseInt does."""

from __future__ import annotations

import re

WORDS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]


def solution(s: str) -> int:
    for digit, word in enumerate(WORDS):
        s = s.replace(word, str(digit), 1)
    return int(re.split("[a-z]", s)[0])
