"""Test every possible index against the definition."""

from __future__ import annotations


def solution(citations: list[int]) -> int:
    return max(h for h in range(len(citations) + 1) if sum(cited >= h for cited in citations) >= h)
