"""Sorts by value, and compares neighbours."""

from __future__ import annotations


def solution(phone_book: list[str]) -> bool:
    numbers = sorted(phone_book, key=int)
    return not any(b.startswith(a) for a, b in zip(numbers, numbers[1:]))
