"""Keep the digits on a stack, and drop those that a greater digit follows."""

from __future__ import annotations


def solution(number: str, k: int) -> str:
    kept: list[str] = []
    for digit in number:
        while k and kept and kept[-1] < digit:
            kept.pop()
            k -= 1
        kept.append(digit)
    # Any removals that are left come off the end, where the digits are smallest.
    return "".join(kept[: len(kept) - k])
