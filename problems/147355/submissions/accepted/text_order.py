"""Digit strings of one length are ordered as their values are."""

from __future__ import annotations


def solution(t: str, p: str) -> int:
    return sum(t[end - len(p) : end] <= p for end in range(len(p), len(t) + 1))
