def solution(key, lock):
    m, n = len(key), len(lock)
    full = (1 << n) - 1
    holes = [full - sum(lock[r][c] << c for c in range(n)) for r in range(n)]
    for _ in range(4):
        key = [[key[m - 1 - c][r] for c in range(m)] for r in range(m)]
        rows = [0] * (n - 1) + [sum(key[r][c] << c for c in range(m)) << (n - 1) for r in range(m)] + [0] * (n - 1)
        for shift in range(m + n - 1):
            window = [(row >> shift) & full for row in rows]
            for top in range(m + n - 1):
                if window[top : top + n] == holes:
                    return True
    return False
