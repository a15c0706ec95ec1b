"""Works backwards, and jumps over the stretches that it already knows."""

from __future__ import annotations


def solution(prices: list[int]) -> list[int]:
    last = len(prices) - 1
    seconds = [0] * len(prices)
    for start in range(last - 1, -1, -1):
        end = start + 1
        while end < last and prices[end] >= prices[start]:
            end += seconds[end]
        seconds[start] = end - start
    return seconds
