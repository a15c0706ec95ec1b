"""Misses a word that has z in place of every question mark."""

from __future__ import annotations

from bisect import bisect_left
from collections import defaultdict


def solution(words: list[str], queries: list[str]) -> list[int]:
    forwards: dict[int, list[str]] = defaultdict(list)
    for word in sorted(words):
        forwards[len(word)].append(word)
    backwards = {length: sorted(word[::-1] for word in group) for length, group in forwards.items()}
    counts = []
    for query in queries:
        table, pattern = (backwards, query[::-1]) if query[0] == "?" else (forwards, query)
        group = table.get(len(query), [])
        counts.append(bisect_left(group, pattern.replace("?", "z")) - bisect_left(group, pattern.replace("?", "a")))
    return counts
