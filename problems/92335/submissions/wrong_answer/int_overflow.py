"""Keeps a piece in a 32-bit integer, but a piece can have 13 digits."""

from __future__ import annotations

from math import isqrt


def solution(n: int, k: int) -> int:
    digits = ""
    while n:
        n, digit = divmod(n, k)
        digits = str(digit) + digits
    pieces = [(int(piece) + 2**31) % 2**32 - 2**31 for piece in digits.split("0") if piece]
    return sum(is_prime(piece) for piece in pieces)


def is_prime(number: int) -> bool:
    return number > 1 and all(number % divisor for divisor in range(2, isqrt(number) + 1))
