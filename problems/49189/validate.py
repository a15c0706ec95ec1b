"""Says whether an input is within the limits."""

from __future__ import annotations


def solution(n: int, edge: list[list[int]]) -> bool:
    if not (2 <= n <= 20_000 and 1 <= len(edge) <= 50_000):
        return False
    if any(len(row) != 2 for row in edge):
        return False
    # The statement says nothing of loops, repeated edges or nodes that cannot be reached, so none is legal here.
    neighbours: list[set[int]] = [set() for _ in range(n + 1)]
    for a, b in edge:
        if not (1 <= a <= n and 1 <= b <= n) or a == b or b in neighbours[a]:
            return False
        neighbours[a].add(b)
        neighbours[b].add(a)
    reached = {1}
    stack = [1]
    while stack:
        new = neighbours[stack.pop()] - reached
        reached |= new
        stack += new
    return len(reached) == n
