"""Knows the process only by its priority."""

from __future__ import annotations


def solution(priorities: list[int], location: int) -> int:
    return sorted(priorities, reverse=True).index(priorities[location]) + 1
