"""Sorts the numbers as text, which puts a prefix just before a number that it starts."""

from __future__ import annotations


def solution(phone_book: list[str]) -> bool:
    numbers = sorted(phone_book)
    return not any(b.startswith(a) for a, b in zip(numbers, numbers[1:]))
