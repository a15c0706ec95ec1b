"""Builds the pieces by arithmetic, and tests them by Miller-Rabin, whose bases are exact below 10^14."""

from __future__ import annotations

BASES = [2, 3, 5, 7, 11, 13, 17]


def solution(n: int, k: int) -> int:
    count, piece, place = 0, 0, 1
    while n or piece:
        n, digit = divmod(n, k)
        if digit:
            piece, place = piece + digit * place, place * 10
        else:
            count += is_prime(piece)
            piece, place = 0, 1
    return count


def is_prime(number: int) -> bool:
    if number <= BASES[-1] or number % 2 == 0:
        return number in BASES
    odd, twos = number - 1, 0
    while odd % 2 == 0:
        odd, twos = odd // 2, twos + 1
    return all(
        pow(base, odd, number) == 1 or any(pow(base, odd << i, number) == number - 1 for i in range(twos))
        for base in BASES
    )
