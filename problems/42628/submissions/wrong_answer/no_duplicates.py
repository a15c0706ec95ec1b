"""Hold the queue's numbers in a set."""

from __future__ import annotations

from heapq import heappop, heappush


def solution(operations: list[str]) -> list[int]:
    heaps: dict[int, list[int]] = {1: [], -1: []}
    present: set[int] = set()
    for operation in operations:
        number = int(operation[2:])
        if operation[0] == "I":
            present.add(number)
            heappush(heaps[1], -number)
            heappush(heaps[-1], number)
        elif present:
            heap = heaps[number]
            while -number * heap[0] not in present:
                heappop(heap)
            present.remove(-number * heappop(heap))
    return [max(present), min(present)] if present else [0, 0]
