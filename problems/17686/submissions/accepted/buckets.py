"""Scans each name, and puts it into a bucket for its head and padded number."""

from __future__ import annotations

from itertools import takewhile


def solution(files: list[str]) -> list[str]:
    buckets: dict[tuple[str, str], list[str]] = {}
    for name in files:
        head = "".join(takewhile(lambda character: not character.isdigit(), name))
        number = "".join(takewhile(str.isdigit, name[len(head) :]))
        buckets.setdefault((head.upper(), number.zfill(5)), []).append(name)
    return [name for key in sorted(buckets) for name in buckets[key]]
