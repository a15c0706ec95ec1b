"""Waits for an empty bridge whenever a truck does not fit."""

from __future__ import annotations


def solution(bridge_length: int, weight: int, truck_weights: list[int]) -> int:
    time = load = 0
    for truck in truck_weights:
        if load + truck > weight:
            time, load = time + bridge_length, truck
        else:
            time, load = time + 1, load + truck
    return time + bridge_length
