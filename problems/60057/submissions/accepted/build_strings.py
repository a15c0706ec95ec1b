"""Builds each compressed string by stripping repeats off the front."""

from __future__ import annotations


def solution(s: str) -> int:
    return min(len(compress(s, unit)) for unit in range(1, len(s) + 1))


def compress(rest: str, unit: int) -> str:
    packed = ""
    while rest:
        piece, count = rest[:unit], 0
        while rest.startswith(piece):
            rest, count = rest[unit:], count + 1
        packed += piece if count == 1 else f"{count}{piece}"
    return packed
