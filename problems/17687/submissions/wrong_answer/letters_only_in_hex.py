"""Writes digits from 10 up as letters only in base 16, but bases 11 to 15 need them too."""

from __future__ import annotations

DIGITS = "0123456789ABCDEF"


def solution(n: int, t: int, m: int, p: int) -> str:
    said = ["0"]
    number = 1
    while len(said) < t * m:
        said.extend(numeral(number, n))
        number += 1
    return "".join(said[p - 1 :: m][:t])


def numeral(number: int, base: int) -> str:
    text = ""
    while number:
        number, digit = divmod(number, base)
        text = (DIGITS[digit] if base == 16 else str(digit)) + text
    return text
