"""Keeps a stack of the moments whose price has not fallen yet."""

from __future__ import annotations


def solution(prices: list[int]) -> list[int]:
    seconds = list(range(len(prices) - 1, -1, -1))
    holding: list[int] = []
    for now, price in enumerate(prices):
        while holding and prices[holding[-1]] > price:
            start = holding.pop()
            seconds[start] = now - start
        holding.append(now)
    return seconds
