"""Return 0 when no paper stops the loop."""

from __future__ import annotations


def solution(citations: list[int]) -> int:
    for index, cited in enumerate(sorted(citations, reverse=True)):
        if cited <= index:
            return index
    return 0
