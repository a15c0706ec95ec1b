"""Find the fewest strokes for each prefix of the wall, trying every stroke that stays on it."""

from __future__ import annotations


def solution(n: int, m: int, section: list[int]) -> int:
    assert n <= 100, "Too large for a brute force."
    fewest = [0]
    for end in range(1, n + 1):
        starts = range(max(1, end - m + 1), min(end, n - m + 1) + 1)
        fewest.append(1 + min(fewest[start - 1] for start in starts) if end in section else fewest[-1])
    return fewest[n]
