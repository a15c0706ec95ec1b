class Solution {
    fun solution(key: Array<IntArray>, lock: Array<IntArray>): Boolean {
        val m = key.size
        val n = lock.size
        var turned = key
        repeat(4) {
            val before = turned
            turned = Array(m) { r -> IntArray(m) { c -> before[m - 1 - c][r] } }
            for (top in 1 until m + n) for (left in 1 until m + n) {
                val board = Array(n + 2 * m) { IntArray(n + 2 * m) }
                for (r in 0 until m) for (c in 0 until m) board[top + r][left + c] = turned[r][c]
                if ((0 until n).all { r -> (0 until n).all { c -> board[m + r][m + c] + lock[r][c] == 1 } }) return true
            }
        }
        return false
    }
}
