"""Goes through all the applicants for each query."""

from __future__ import annotations


def solution(info: list[str], query: list[str]) -> list[int]:
    people = [({*line.split()[:4], "-", "and"}, int(line.split()[4])) for line in info]
    counts = []
    for line in query:
        *words, text = line.split()
        wanted, least = set(words), int(text)
        counts.append(sum(score >= least and wanted <= traits for traits, score in people))
    return counts
