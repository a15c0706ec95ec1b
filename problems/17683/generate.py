"""Makes similar songs, and takes the melody from one of them, often near the point where it was cut off."""

from __future__ import annotations

from random import Random

NOTES = ["C", "C#", "D", "D#", "F", "F#", "G", "G#", "A", "A#", "E", "B"]
TITLES = ["S", "song ", "C#", "No: ", "t" * 62]


def generate(rng: Random, size: int) -> list[object]:
    source = Random(rng.randint(0, 10**9)) if size > 30 else rng
    first = rng.randint(0, 5) * 2
    notes = (NOTES * 2)[first : first + rng.choice([2, 3, 4, 12])]
    longest = 1439 * size // 100 if size > 30 else 1 + size // 2
    scores = [source.choices(notes, k=source.randint(1, longest)) for _ in range(1 + size // 8)]
    durations = [source.randint(1, min(1439, 2 * longest)) for _ in range(2 + size // 8)]
    count = size if size > 30 else rng.randint(1, 1 + size // 4)
    songs = [(source.choice(scores), source.choice(durations)) for _ in range(count)]
    infos: dict[int, str] = {}
    for number, (score, duration) in zip(source.sample(range(100), count), songs):
        start = source.randint(0, 1439 - duration)
        clocks = [f"{minute // 60:02}:{minute % 60:02}" for minute in (start, start + duration)]
        infos[start] = ",".join([*clocks, f"{source.choice(TITLES)}{number}", "".join(score)])
    score, duration = rng.choice(songs)
    end = rng.choice([duration, duration, duration + 1, rng.randint(1, duration)])
    melody = [score[i % len(score)] for i in range(end - rng.randint(1, min(end, 1439)), end)]
    if rng.randint(0, 3) == 3:
        melody[-1] = melody[-1][0]
    return ["".join(melody), [infos[start] for start in sorted(infos)]]
