"""Scans all the words for each query."""

from __future__ import annotations


def solution(words: list[str], queries: list[str]) -> list[int]:
    counts = []
    for query in queries:
        letters = query.strip("?")
        matches = str.endswith if query[0] == "?" else str.startswith
        counts.append(sum(len(word) == len(query) and matches(word, letters) for word in words))
    return counts
