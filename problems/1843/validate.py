"""Says whether an input is within the limits."""

from __future__ import annotations

import re


def solution(arr: list[str]) -> bool:
    return (
        3 <= len(arr) <= 201
        and len(arr) % 2 == 1
        and all(re.fullmatch("[1-9][0-9]{0,2}|1000", number) for number in arr[::2])
        and all(operator in ("+", "-") for operator in arr[1::2])
    )
