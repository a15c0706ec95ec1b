"""Splits the digits at zeros, and tests each piece by division up to its square root."""

from __future__ import annotations

from math import isqrt


def solution(n: int, k: int) -> int:
    digits = ""
    while n:
        n, digit = divmod(n, k)
        digits = str(digit) + digits
    pieces = [int(piece) for piece in digits.split("0") if piece]
    return sum(is_prime(piece) for piece in pieces)


def is_prime(number: int) -> bool:
    return number > 1 and all(number % divisor for divisor in range(2, isqrt(number) + 1))
