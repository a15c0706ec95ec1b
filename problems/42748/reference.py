"""Sort a copy of each slice."""

from __future__ import annotations


def solution(array: list[int], commands: list[list[int]]) -> list[int]:
    return [sorted(array[first - 1 : last])[rank - 1] for first, last, rank in commands]
