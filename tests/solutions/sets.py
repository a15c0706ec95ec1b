def solution(key, lock):
    m, n = len(key), len(lock)
    holes = {(r, c) for r in range(n) for c in range(n) if lock[r][c] == 0}
    if len(holes) == 0:
        return True
    bumps = [(r, c) for r in range(m) for c in range(m) if key[r][c] == 1]
    hole_row, hole_column = min(holes)
    for _ in range(4):
        bumps = [(c, m - 1 - r) for r, c in bumps]
        for pin_row, pin_column in bumps:
            down, right = hole_row - pin_row, hole_column - pin_column
            moved = {(r + down, c + right) for r, c in bumps}
            if {(r, c) for r, c in moved if 0 <= r < n and 0 <= c < n} == holes:
                return True
    return False
