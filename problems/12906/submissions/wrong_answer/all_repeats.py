"""Keeps only the first occurrence of each digit."""

from __future__ import annotations


def solution(arr: list[int]) -> list[int]:
    return list(dict.fromkeys(arr))
