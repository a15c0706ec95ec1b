"""Follows who is in the room, so that every event is possible."""

from __future__ import annotations

from random import Random

USERS = ["u1", "u2", "U1", "u11", "a", "A", "0", "00", "Leave", "uid1234567"]
NAMES = ["A", "B", "a", "Muzi", "muzi", "u1", "7", "Enter", "Leave", "Change", "Abcdefghi0"]


def generate(rng: Random, size: int) -> list[object]:
    length = max(size, round(100_000 ** (size / 100)))
    source = Random(rng.randint(0, 10**9)) if size > 30 else rng
    users = USERS[: rng.randint(1, len(USERS))] + [f"uid{number}" for number in range(length // 20)]
    names = NAMES + [f"Name{number}" for number in range(length // 20)]
    inside: set[str] = set()
    record = []
    for _ in range(length):
        user = source.choice(users)
        if user not in inside:
            inside.add(user)
            record.append(f"Enter {user} {source.choice(names)}")
        elif source.randint(0, 2) < 2:
            inside.remove(user)
            record.append(f"Leave {user}")
        else:
            record.append(f"Change {user} {source.choice(names)}")
    return [record]
