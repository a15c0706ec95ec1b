"""Take the end of the heap's list for its greatest number."""

from __future__ import annotations

from heapq import heappop, heappush


def solution(operations: list[str]) -> list[int]:
    heap: list[int] = []
    for operation in operations:
        if operation[0] == "I":
            heappush(heap, int(operation[2:]))
        elif heap and operation == "D 1":
            heap.pop()
        elif heap:
            heappop(heap)
    return [max(heap), min(heap)] if heap else [0, 0]
