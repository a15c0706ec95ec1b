"""Charges less than the base fee for a stay shorter than the base time."""

from __future__ import annotations


def solution(fees: list[int], records: list[str]) -> list[int]:
    base_time, base_fee, unit_time, unit_fee = fees
    entered: dict[str, int] = {}
    totals: dict[str, int] = {}
    for record in records:
        clock, car, action = record.split()
        minute = int(clock[:2]) * 60 + int(clock[3:])
        if action == "IN":
            entered[car] = minute
            totals.setdefault(car, 0)
        else:
            totals[car] += minute - entered.pop(car)
    for car, minute in entered.items():
        totals[car] += 23 * 60 + 59 - minute
    extras = [totals[car] - base_time for car in sorted(totals)]
    return [base_fee + (extra + unit_time - 1) // unit_time * unit_fee for extra in extras]
