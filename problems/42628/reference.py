"""Keep a heap for each end, and skip the entries that the other heap has deleted."""

from __future__ import annotations

from heapq import heappop, heappush


def solution(operations: list[str]) -> list[int]:
    # The key is the argument of the deletion that the heap serves.
    heaps: dict[int, list[tuple[int, int]]] = {1: [], -1: []}
    present: dict[int, int] = {}
    for index, operation in enumerate(operations):
        number = int(operation[2:])
        if operation[0] == "I":
            present[index] = number
            heappush(heaps[1], (-number, index))
            heappush(heaps[-1], (number, index))
        elif present:
            heap = heaps[number]
            while heap[0][1] not in present:
                heappop(heap)
            del present[heappop(heap)[1]]
    return [max(present.values()), min(present.values())] if present else [0, 0]
