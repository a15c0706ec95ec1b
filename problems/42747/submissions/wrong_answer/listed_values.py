"""Look for the index among the counts themselves."""

from __future__ import annotations


def solution(citations: list[int]) -> int:
    ranked = enumerate(sorted(citations, reverse=True), 1)
    return max((cited for rank, cited in ranked if rank >= cited), default=0)
