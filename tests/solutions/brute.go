func square(side int) [][]int {
	rows := make([][]int, side)
	for r := range rows {
		rows[r] = make([]int, side)
	}
	return rows
}

func solution(key [][]int, lock [][]int) bool {
	m, n := len(key), len(lock)
	for turn := 0; turn < 4; turn++ {
		turned := square(m)
		for cell := 0; cell < m*m; cell++ {
			turned[cell/m][cell%m] = key[m-1-cell%m][cell/m]
		}
		key = turned
		for top := 1; top < m+n; top++ {
			for left := 1; left < m+n; left++ {
				board, open := square(n+2*m), true
				for r := range key {
					copy(board[top+r][left:], key[r])
				}
				for cell := 0; cell < n*n; cell++ {
					open = open && board[m+cell/n][m+cell%n]+lock[cell/n][cell%n] == 1
				}
				if open {
					return true
				}
			}
		}
	}
	return false
}
