"""Sort in reverse dictionary order."""

from __future__ import annotations


def solution(numbers: list[int]) -> str:
    return "".join(sorted(map(str, numbers), reverse=True)).lstrip("0") or "0"
