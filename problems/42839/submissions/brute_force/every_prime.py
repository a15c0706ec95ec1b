"""Go through the primes, and count those that the digits can spell."""

from __future__ import annotations

COMPOSITES = {multiple for factor in range(2, 100) for multiple in range(2 * factor, 10_000, factor)}
PRIMES = [str(number) for number in range(2, 10_000) if number not in COMPOSITES]


def solution(numbers: str) -> int:
    assert len(numbers) <= 4, "Too large for a brute force."
    return sum(all(prime.count(digit) <= numbers.count(digit) for digit in prime) for prime in PRIMES)
