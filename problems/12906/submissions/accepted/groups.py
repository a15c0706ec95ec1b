"""Takes one digit from each run."""

from __future__ import annotations

from itertools import groupby


def solution(arr: list[int]) -> list[int]:
    return [digit for digit, _ in groupby(arr)]
