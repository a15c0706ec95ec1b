"""Adds at most one leading zero."""

from __future__ import annotations


def solution(n: int, arr1: list[int], arr2: list[int]) -> list[str]:
    rows = [("0" + format(first | second, "b"))[-n:] for first, second in zip(arr1, arr2)]
    return [row.replace("1", "#").replace("0", " ") for row in rows]
