fn solution(mut key: Vec<Vec<i32>>, lock: Vec<Vec<i32>>) -> bool {
    let (m, n) = (key.len(), lock.len());
    for _ in 0..4 {
        key = (0..m).map(|r| (0..m).map(|c| key[m - 1 - c][r]).collect()).collect();
        for top in 1..m + n {
            for left in 1..m + n {
                let mut board = vec![vec![0; n + 2 * m]; n + 2 * m];
                for r in 0..m {
                    board[top + r][left..left + m].copy_from_slice(&key[r]);
                }
                if (0..n).all(|r| (0..n).all(|c| board[m + r][m + c] + lock[r][c] == 1)) {
                    return true;
                }
            }
        }
    }
    false
}
