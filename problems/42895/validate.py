"""Check the limits of the statement."""

from __future__ import annotations

# These answers depend on which way a negative quotient is rounded, which the statement leaves open.
CONTESTED = {
    3: [170, 503, 548, 1670],
    4: [375, 650, 1486],
    5: [699, 762],
    6: [140, 878, 1340],
    7: [996, 1304],
    8: [1115],
    9: [134, 1259],
}


def solution(N: int, number: int) -> bool:
    return 1 <= N <= 9 and 1 <= number <= 32_000 and number not in CONTESTED.get(N, [])
