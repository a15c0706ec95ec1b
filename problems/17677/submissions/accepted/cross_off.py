"""Crosses each pair of the first string off the second string's list."""

from __future__ import annotations

import re


def solution(str1: str, str2: str) -> int:
    first, second = (re.findall("(?=([A-Z]{2}))", text.upper()) for text in (str1, str2))
    if not first and not second:
        return 65536
    common = 0
    for pair in first:
        if pair in second:
            second.remove(pair)
            common += 1
    return int(common / (len(first) + len(second)) * 65536)
