"""Compares every pair of numbers."""

from __future__ import annotations


def solution(phone_book: list[str]) -> bool:
    return not any(b.startswith(a) and a != b for a in phone_book for b in phone_book)
