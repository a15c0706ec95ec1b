"""Search a plain list for each number to delete."""

from __future__ import annotations


def solution(operations: list[str]) -> list[int]:
    assert len(operations) <= 500, "Too large for a brute force."
    queue: list[int] = []
    for operation in operations:
        if operation.startswith("I"):
            queue.append(int(operation.split()[1]))
        elif queue:
            queue.remove(max(queue) if operation == "D 1" else min(queue))
    return [max(queue), min(queue)] if queue else [0, 0]
