"""Checks the counts and the two ends."""

from __future__ import annotations


def solution(s: str) -> bool:
    return s[0] == "(" and s[-1] == ")" and s.count("(") == s.count(")")
