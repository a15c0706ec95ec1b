def solution(key, lock):
    m, n = len(key), len(lock)
    holes = {(r, c) for r in range(n) for c in range(n) if lock[r][c] == 0}
    bumps = [(r, c) for r in range(m) for c in range(m) if key[r][c] == 1]
    for _ in range(4):
        bumps = [(c, m - 1 - r) for r, c in bumps]
        for top in range(-m, n):
            for left in range(-m, n):
                if holes == {(top + r, left + c) for r, c in bumps if 0 <= top + r < n and 0 <= left + c < n}:
                    return True
    return False
