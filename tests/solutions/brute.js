function solution(key, lock) {
  const m = key.length, n = lock.length;
  for (let turn = 0; turn < 4; turn++) {
    key = key.map((row, r) => row.map((_, c) => key[m - 1 - c][r]));
    for (let top = 1 - m; top < n; top++) {
      for (let left = 1 - m; left < n; left++) {
        const board = lock.map((row) => [...row]);
        for (let r = Math.max(top, 0); r < Math.min(top + m, n); r++) {
          for (let c = Math.max(left, 0); c < Math.min(left + m, n); c++) board[r][c] += key[r - top][c - left];
        }
        if (board.every((row) => row.every((cell) => cell === 1))) return true;
      }
    }
  }
  return false;
}
