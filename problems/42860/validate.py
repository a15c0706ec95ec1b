"""Check the limits of the statement."""

from __future__ import annotations


def solution(name: str) -> bool:
    return 1 <= len(name) <= 20 and all("A" <= letter <= "Z" for letter in name)
