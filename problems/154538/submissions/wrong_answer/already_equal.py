"""It returns -1 when x already equals y."""

from __future__ import annotations


def solution(x: int, y: int, n: int) -> int:
    seen = {y}
    queue = [(y, 0)]
    for value, steps in queue:
        for earlier in [value - n] + [value // factor for factor in (2, 3) if value % factor == 0]:
            if earlier == x:
                return steps + 1
            if earlier > x and earlier not in seen:
                seen.add(earlier)
                queue.append((earlier, steps + 1))
    return -1
