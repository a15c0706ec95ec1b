"""Count the papers that have at least as many citations as their rank."""

from __future__ import annotations


def solution(citations: list[int]) -> int:
    return sum(cited >= rank for rank, cited in enumerate(sorted(citations, reverse=True), 1))
