"""Sort as text, as JavaScript does without a comparator."""

from __future__ import annotations


def solution(array: list[int], commands: list[list[int]]) -> list[int]:
    return [sorted(array[first - 1 : last], key=str)[rank - 1] for first, last, rank in commands]
