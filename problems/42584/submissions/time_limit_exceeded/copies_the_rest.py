"""Copies the rest of the list for every moment."""

from __future__ import annotations


def solution(prices: list[int]) -> list[int]:
    seconds = [0] * len(prices)
    for start, price in enumerate(prices):
        for later in prices[start + 1 :]:
            seconds[start] += 1
            if later < price:
                break
    return seconds
