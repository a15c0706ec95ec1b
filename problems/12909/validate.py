"""Checks the limits."""

from __future__ import annotations


def solution(s: str) -> bool:
    return 1 <= len(s) <= 100_000 and set(s) <= {"(", ")"}
