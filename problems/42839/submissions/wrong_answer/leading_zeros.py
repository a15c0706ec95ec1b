"""Collect the arrangements as text."""

from __future__ import annotations

from itertools import permutations
from math import isqrt


def is_prime(number: int) -> bool:
    return number > 1 and all(number % divisor for divisor in range(2, isqrt(number) + 1))


def solution(numbers: str) -> int:
    lengths = range(1, len(numbers) + 1)
    made = {"".join(order) for length in lengths for order in permutations(numbers, length)}
    return sum(is_prime(int(text)) for text in made)
