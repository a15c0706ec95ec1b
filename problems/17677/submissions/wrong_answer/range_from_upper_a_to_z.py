"""Takes everything from A to z for a letter, which includes signs such as _ and ^."""

from __future__ import annotations

from collections import Counter


def solution(str1: str, str2: str) -> int:
    first, second = count_pairs(str1), count_pairs(str2)
    common = sum((first & second).values())
    union = sum((first | second).values())
    return 65536 * common // union if union else 65536


def count_pairs(text: str) -> Counter[str]:
    pairs = [text[i : i + 2].lower() for i in range(len(text) - 1)]
    return Counter(pair for pair in pairs if all("A" <= letter <= "z" for letter in pair))
