"""Keeps each digit that differs from the one before it."""

from __future__ import annotations


def solution(arr: list[int]) -> list[int]:
    return arr[:1] + [digit for before, digit in zip(arr, arr[1:]) if digit != before]
