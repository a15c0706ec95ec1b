"""Check the limits of the statement, and that all the islands can be joined."""

from __future__ import annotations


def solution(n: int, costs: list[list[int]]) -> bool:
    if not 1 <= n <= 100 or any(len(bridge) != 3 for bridge in costs):
        return False
    neighbours: list[set[int]] = [set() for _ in range(n)]
    for a, b, cost in costs:
        # The statement bounds neither the names nor the costs, so only the plainest count as legal.
        if not (0 <= a < n and 0 <= b < n and 1 <= cost <= 1000) or a == b or b in neighbours[a]:
            return False
        neighbours[a].add(b)
        neighbours[b].add(a)
    reached, stack = {0}, [0]
    while stack:
        new = neighbours[stack.pop()] - reached
        reached |= new
        stack += new
    return len(reached) == n
