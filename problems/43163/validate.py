"""Says whether an input is within the limits."""

from __future__ import annotations

import re


def solution(begin: str, target: str, words: list[str]) -> bool:
    return (
        3 <= len(words) <= 50
        and len(set(words)) == len(words)
        and begin != target
        and all(len(word) == len(begin) and re.fullmatch("[a-z]{3,10}", word) for word in [begin, target, *words])
    )
