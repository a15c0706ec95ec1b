"""Uses names that contain one another, repeats reports, and puts k near some user's count."""

from __future__ import annotations

from random import Random
from string import ascii_lowercase


def generate(rng: Random, size: int) -> list[object]:
    large = size > 30
    source = Random(rng.randint(0, 10**9)) if large else rng
    letters, longest = (ascii_lowercase, 10) if large else rng.choice([("ab", 3), (ascii_lowercase, 10)])
    count = min(1000, 20 * size) if large else rng.randint(2, 2 + size // 2)
    names: dict[str, None] = {}
    for i in range(count):
        name = "".join(source.choices(letters, k=source.randint(1, longest)))
        # A repeated name gives way to one that spells out its position.
        names["z" + "".join(ascii_lowercase[int(digit)] for digit in str(i)) if name in names else name] = None
    users = list(names)
    n = len(users)
    targets = source.sample(range(n), n // 10 if large else rng.randint(1, n))
    pairs = []
    for _ in range(size**3 // 5 if large else rng.randint(1, 2 * size)):
        target = source.choice(targets) if source.randint(0, 4) < 4 else source.randint(0, n - 1)
        pairs.append(((target + source.randint(1, n - 1)) % n, target))
    chosen = rng.choice(targets)
    reporters = len({pair for pair in pairs if pair[1] == chosen})
    k = max(1, min(200, reporters + rng.choice([0, -1, 0, 1])))
    return [users, [f"{users[i]} {users[j]}" for i, j in pairs], k]
