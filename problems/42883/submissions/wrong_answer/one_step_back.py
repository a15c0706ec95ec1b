"""Compare each digit with only the last one kept."""

from __future__ import annotations


def solution(number: str, k: int) -> str:
    kept: list[str] = []
    for digit in number:
        if k and kept and kept[-1] < digit:
            kept.pop()
            k -= 1
        kept.append(digit)
    return "".join(kept[: len(kept) - k])
