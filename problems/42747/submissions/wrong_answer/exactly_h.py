"""Compare the number of papers with the index for equality."""

from __future__ import annotations


def solution(citations: list[int]) -> int:
    for h, cited in enumerate(sorted(citations, reverse=True), 1):
        if cited >= h and sum(other >= h for other in citations) == h:
            return h
    return 0
