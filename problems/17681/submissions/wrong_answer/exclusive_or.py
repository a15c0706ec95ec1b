"""Joins the rows with an exclusive or."""

from __future__ import annotations


def solution(n: int, arr1: list[int], arr2: list[int]) -> list[str]:
    rows = [format(first ^ second, "b").zfill(n) for first, second in zip(arr1, arr2)]
    return [row.replace("1", "#").replace("0", " ") for row in rows]
