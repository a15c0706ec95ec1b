"""Moves the trucks on by one place each second."""

from __future__ import annotations


def solution(bridge_length: int, weight: int, truck_weights: list[int]) -> int:
    assert bridge_length * len(truck_weights) <= 1_000, "Too large for a brute force."
    bridge, waiting, time = [0] * bridge_length, truck_weights[::-1], 0
    while waiting or any(bridge):
        time += 1
        bridge.pop(0)
        bridge.append(waiting.pop() if waiting and sum(bridge) + waiting[-1] <= weight else 0)
    return time
