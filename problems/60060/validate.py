"""Says whether an input is within the limits."""

from __future__ import annotations

import re


def solution(words: list[str], queries: list[str]) -> bool:
    return fits(words, "[a-z]+") and len(set(words)) == len(words) and fits(queries, r"[a-z]*\?+|\?+[a-z]+")


def fits(texts: list[str], pattern: str) -> bool:
    return (
        2 <= len(texts) <= 100_000
        and sum(map(len, texts)) <= 1_000_000
        and max(map(len, texts)) <= 10_000
        and all(map(re.compile(pattern).fullmatch, texts))
    )
