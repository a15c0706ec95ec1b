"""Check the limits of the statement."""

from __future__ import annotations


def solution(citations: list[int]) -> bool:
    return 1 <= len(citations) <= 1000 and all(0 <= cited <= 10_000 for cited in citations)
