"""Robs every other house, but skipping two in a row can be better."""

from __future__ import annotations


def solution(money: list[int]) -> int:
    return max(sum(money[:-1:2]), sum(money[1::2]), sum(money[2::2]))
