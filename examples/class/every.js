function solution(key, lock) {
  for (let turn = 0; turn < 4; turn++) {
    key = key.map((_, r) => key.map((row) => row[r]).reverse());
    for (let top = -key.length; top < lock.length; top++) {
      for (let left = -key.length; left < lock.length; left++) {
        if (lock.every((row, r) => row.every((cell, c) => cell + (key[r - top]?.[c - left] ?? 0) === 1))) return true;
      }
    }
  }
  return false;
}
