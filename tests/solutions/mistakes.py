"""Each catalogued mistake as a Python submission: append `solution = MISTAKES[name]`."""


def turn(key):
    return [list(row) for row in zip(*key[::-1])]


def turns(key, step=turn):
    keys = [key]
    for _ in range(3):
        keys.append(step(keys[-1]))
    return keys


def in_place(key):
    key = [row[:] for row in key]
    for r in range(len(key)):
        for c in range(len(key)):
            key[r][c] = key[len(key) - 1 - c][r]
    return key


class Fit:
    def __init__(self, key, lock, top, left, wrap):
        self.m, self.n, self.top, self.left = len(key), len(lock), top, left
        self.holes = {(r, c) for r in range(self.n) for c in range(self.n) if not lock[r][c]}
        self.moved = [(top + r, left + c) for r in range(self.m) for c in range(self.m) if key[r][c]]
        landed = (wrap(r, c, self.n) for r, c in self.moved)
        self.placed = {(r, c) for r, c in landed if 0 <= r < self.n and 0 <= c < self.n}

    def exact(self, rows=range(20), columns=range(20)):
        return not any(r in rows and c in columns for r, c in self.placed ^ self.holes)

    def box(self, axis):
        at = [hole[axis] for hole in self.holes]
        return range(min(at, default=0), max(at, default=-1) + 1)

    def lines(self):
        """The cells under the key by rows: 1 fills a hole, and -1 collides."""
        rows, columns = (range(max(at, 0), min(at + self.m, self.n)) for at in (self.top, self.left))
        return [[((r, c) in self.placed) * (1 if (r, c) in self.holes else -1) for c in columns] for r in rows]

    def sides(self, axis):
        return [range(self.box(axis).stop), range(self.box(axis).start, self.n)]


def search(keys=turns, offsets=lambda m, n: range(1 - m, n), accept=Fit.exact, wrap=lambda r, c, n: (r, c)):
    def solution(key, lock):
        span = offsets(len(key), len(lock))
        return any(accept(Fit(k, lock, top, left, wrap)) for k in keys(key) for top in span for left in span)

    return solution


def filled(cells):
    return sum(cells[: (cells + [-1]).index(-1)])


def only(*wanted):
    return search(keys=lambda key: [turns(key)[index] for index in wanted])


MISTAKES = {
    "never-turns": only(0),
    "skips-0": only(1, 2, 3),
    "skips-90": only(0, 2, 3),
    "skips-180": only(0, 1, 3),
    "skips-270": only(0, 1, 2),
    "half-turns": only(0, 2),
    "turns-once": only(0, 1),
    "only-90": only(1),
    "only-270": only(3),
    "transposes": search(keys=lambda key: [key, list(zip(*key))]),
    "turns-in-place": search(keys=lambda key: turns(key, in_place)),
    "transposes-for-half-turn": search(keys=lambda key: [key, turn(key), list(zip(*key)), turns(key)[3]]),
    "flips": search(keys=lambda key: [key, key[::-1]]),
    "mirrors": search(keys=lambda key: turns(key) + turns(key[::-1])),
    "no-overhang": search(offsets=lambda m, n: range(n - m + 1)),
    "no-top-left-overhang": search(offsets=lambda m, n: range(n)),
    "no-bottom-right-overhang": search(offsets=lambda m, n: range(1 - m, n - m + 1)),
    "stops-one-short": search(offsets=lambda m, n: range(1 - m, n - 1)),
    "starts-one-late": search(offsets=lambda m, n: range(2 - m, n)),
    "needs-two-cells": search(offsets=lambda m, n: range(2 - m, n - 1)),
    "m-for-n-in-offsets": search(offsets=lambda m, n: range(1 - m, m)),
    "same-offset-twice": search(accept=lambda f: f.top == f.left and f.exact()),
    "bumps-must-land": search(accept=lambda f: set(f.moved) == f.holes),
    "pins-first-bump": search(accept=lambda f: f.exact() and set(f.moved[:1]) <= f.placed),
    "flat-index-wraps": search(wrap=lambda r, c, n: divmod(r * n + c, n)),
    "negative-index-wraps": search(wrap=lambda r, c, n: (r + n * (r < 0), c + n * (c < 0))),
    "wraps-around": search(wrap=lambda r, c, n: (r % n, c % n)),
    "no-collision-check": search(accept=lambda f: f.holes <= f.placed),
    "hole-rows-only": search(accept=lambda f: f.exact({r for r, _ in f.holes})),
    "hole-box-only": search(accept=lambda f: f.exact(f.box(0), f.box(1))),
    "crops-the-key": search(accept=lambda f: any(f.exact(r, c) for r in f.sides(0) for c in f.sides(1))),
    "crops-some-sides": search(accept=lambda f: f.exact(f.sides(0)[1], f.sides(1)[0])),
    "stops-at-collision": search(accept=lambda f: filled(sum(f.lines(), [])) == len(f.holes)),
    "collision-leaves-row": search(accept=lambda f: sum(map(filled, f.lines())) == len(f.holes)),
    "last-cell-decides": search(accept=lambda f: f.holes <= f.placed and f.lines()[-1][-1] != -1),
    "under-key-only": search(accept=lambda f: f.exact(range(f.top, f.top + f.m), range(f.left, f.left + f.m))),
    "m-for-n-in-check": search(accept=lambda f: f.exact(range(f.m), range(f.m))),
    "skips-last-cells": search(accept=lambda f: f.exact(range(f.n - 1), range(f.n - 1))),
    "skips-first-cells": search(accept=lambda f: f.exact(range(1, f.n), range(1, f.n))),
    "sums-the-cells": search(accept=lambda f: len(f.placed) == len(f.holes)),
    "one-hole-is-enough": search(accept=lambda f: f.placed and f.placed <= f.holes),
    "false-without-holes": search(accept=lambda f: f.holes and f.exact()),
    "always-true": lambda key, lock: True,
    "always-false": lambda key, lock: False,
}
