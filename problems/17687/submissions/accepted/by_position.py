"""Finds each digit from its position, by skipping all the numbers of each length."""

from __future__ import annotations


def solution(n: int, t: int, m: int, p: int) -> str:
    return "".join(digit_at(p - 1 + turn * m, n) for turn in range(t))


def digit_at(position: int, base: int) -> str:
    length, first, end = 1, 0, base
    while position >= (end - first) * length:
        position -= (end - first) * length
        length, first, end = length + 1, end, end * base
    number = first + position // length
    for _ in range(length - 1 - position % length):
        number //= base
    return f"{number % base:X}"
