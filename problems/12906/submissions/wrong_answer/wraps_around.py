"""Compares the first digit with the one at index -1."""

from __future__ import annotations


def solution(arr: list[int]) -> list[int]:
    return [digit for i, digit in enumerate(arr) if digit != arr[i - 1]]
