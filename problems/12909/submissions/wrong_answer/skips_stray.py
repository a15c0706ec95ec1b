"""Passes over a closing bracket that has no partner."""

from __future__ import annotations


def solution(s: str) -> bool:
    depth = 0
    for bracket in s:
        if bracket == "(":
            depth += 1
        elif depth:
            depth -= 1
    return depth == 0
