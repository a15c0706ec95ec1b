"""Keeps a bit for each minute of a car's day; every record flips all the later minutes."""

from __future__ import annotations


def solution(fees: list[int], records: list[str]) -> list[int]:
    parked: dict[int, int] = {}
    for record in records:
        car = int(record[6:10])
        minute = int(record[:2]) * 60 + int(record[3:5])
        parked[car] = parked.get(car, 0) ^ ((1 << 1439) - (1 << minute))
    minutes = [bin(parked[car]).count("1") for car in sorted(parked)]
    return [fees[1] + len(range(fees[0], total, fees[2])) * fees[3] for total in minutes]
