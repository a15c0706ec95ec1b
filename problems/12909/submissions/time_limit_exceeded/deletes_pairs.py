"""Deletes adjacent pairs until none is left."""

from __future__ import annotations


def solution(s: str) -> bool:
    while "()" in s:
        s = s.replace("()", "")
    return not s
