"""Lets a waiting truck enter only in the second after another has left."""

from __future__ import annotations

from collections import deque


def solution(bridge_length: int, weight: int, truck_weights: list[int]) -> int:
    crossing: deque[tuple[int, int]] = deque()
    time = load = 0
    for truck in truck_weights:
        time += 1
        while crossing and (crossing[0][0] < time or load + truck > weight):
            leaves, leaver = crossing.popleft()
            time = max(time, leaves + 1)
            load -= leaver
        crossing.append((time + bridge_length, truck))
        load += truck
    return time + bridge_length
