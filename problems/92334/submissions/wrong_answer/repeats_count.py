"""Counts every report, even a repeated one."""

from __future__ import annotations


def solution(id_list: list[str], report: list[str], k: int) -> list[int]:
    reporters: dict[str, list[str]] = {user: [] for user in id_list}
    for line in report:
        source, target = line.split()
        reporters[target].append(source)
    mails = dict.fromkeys(id_list, 0)
    for sources in reporters.values():
        if len(sources) >= k:
            for source in sources:
                mails[source] += 1
    return [mails[user] for user in id_list]
