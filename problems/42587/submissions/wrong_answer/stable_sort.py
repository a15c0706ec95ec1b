"""Sorts by priority, and keeps the original order among equals."""

from __future__ import annotations


def solution(priorities: list[int], location: int) -> int:
    return sorted(range(len(priorities)), key=lambda i: -priorities[i]).index(location) + 1
