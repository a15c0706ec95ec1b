"""Looks for a number anywhere inside its sorted neighbour."""

from __future__ import annotations


def solution(phone_book: list[str]) -> bool:
    numbers = sorted(phone_book)
    return not any(a in b for a, b in zip(numbers, numbers[1:]))
