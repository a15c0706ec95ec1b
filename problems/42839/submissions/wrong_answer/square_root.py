"""Try only the divisors below the square root."""

from __future__ import annotations

from itertools import permutations
from math import ceil, sqrt


def is_prime(number: int) -> bool:
    return number > 1 and all(number % divisor for divisor in range(2, ceil(sqrt(number))))


def solution(numbers: str) -> int:
    lengths = range(1, len(numbers) + 1)
    made = {int("".join(order)) for length in lengths for order in permutations(numbers, length)}
    return sum(map(is_prime, made))
