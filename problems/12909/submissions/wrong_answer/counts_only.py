"""Checks only the counts."""

from __future__ import annotations


def solution(s: str) -> bool:
    return s.count("(") == s.count(")")
