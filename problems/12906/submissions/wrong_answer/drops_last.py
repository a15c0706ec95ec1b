"""Keeps a digit only when a different one follows."""

from __future__ import annotations


def solution(arr: list[int]) -> list[int]:
    return [digit for digit, after in zip(arr, arr[1:]) if digit != after]
