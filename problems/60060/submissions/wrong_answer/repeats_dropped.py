"""Answers a repeated query only once."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections import defaultdict


def solution(words: list[str], queries: list[str]) -> list[int]:
    forwards: dict[int, list[str]] = defaultdict(list)
    for word in sorted(words):
        forwards[len(word)].append(word)
    backwards = {length: sorted(word[::-1] for word in group) for length, group in forwards.items()}
    counts = []
    for query in dict.fromkeys(queries):
        table, pattern = (backwards, query[::-1]) if query[0] == "?" else (forwards, query)
        group = table.get(len(query), [])
        counts.append(bisect_right(group, pattern.replace("?", "z")) - bisect_left(group, pattern.replace("?", "a")))
    return counts
