"""Drop equal digits as well as smaller ones."""

from __future__ import annotations


def solution(number: str, k: int) -> str:
    kept: list[str] = []
    for digit in number:
        while k and kept and kept[-1] <= digit:
            kept.pop()
            k -= 1
        kept.append(digit)
    return "".join(kept[: len(kept) - k])
