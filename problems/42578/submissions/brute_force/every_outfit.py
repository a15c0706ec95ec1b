"""Lists every outfit."""

from __future__ import annotations


def solution(clothes: list[list[str]]) -> int:
    assert len(clothes) <= 12, "Too large for a brute force."
    outfits: list[list[str]] = [[]]
    for _, kind in clothes:
        outfits += [[*outfit, kind] for outfit in outfits if kind not in outfit]
    return len(outfits) - 1
