"""It divides by 2 or 3 even when that leaves a remainder."""

from __future__ import annotations


def solution(x: int, y: int, n: int) -> int:
    if x == y:
        return 0
    seen = {y}
    queue = [(y, 0)]
    for value, steps in queue:
        for earlier in (value - n, value // 2, value // 3):
            if earlier == x:
                return steps + 1
            if earlier > x and earlier not in seen:
                seen.add(earlier)
                queue.append((earlier, steps + 1))
    return -1
