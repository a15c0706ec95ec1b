"""Count the gifts afresh for every question."""

from __future__ import annotations


def solution(friends: list[str], gifts: list[str]) -> int:
    assert len(gifts) <= 100, "Too large for a brute force."

    def claim(a: str, b: str) -> tuple[int, int]:
        index = sum(gift.startswith(a + " ") - gift.endswith(" " + a) for gift in gifts)
        return gifts.count(f"{a} {b}"), index

    return max(sum(claim(a, b) > claim(b, a) for b in friends) for a in friends)
