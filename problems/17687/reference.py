"""Writes out all the digits that are said, and takes every m-th."""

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
        text = DIGITS[digit] + text
    return text
