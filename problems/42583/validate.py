"""Checks the limits."""

from __future__ import annotations


def solution(bridge_length: int, weight: int, truck_weights: list[int]) -> bool:
    return (
        1 <= bridge_length <= 10_000
        and 1 <= weight <= 10_000
        and 1 <= len(truck_weights) <= 10_000
        and all(1 <= truck <= weight for truck in truck_weights)
    )
