import Foundation

func solution(_ key:[[Int]], _ lock:[[Int]]) -> Bool {
    let m = key.count, n = lock.count
    var key = key
    for _ in 0..<4 {
        key = (0..<m).map { r in (0..<m).map { c in key[m - 1 - c][r] } }
        for top in (1 - m)..<n {
            for left in (1 - m)..<n {
                var isOpen = true
                for r in 0..<n {
                    for c in 0..<n {
                        let isCovered = r >= top && r < top + m && c >= left && c < left + m
                        if (isCovered ? key[r - top][c - left] : 0) + lock[r][c] != 1 { isOpen = false }
                    }
                }
                if isOpen { return true }
            }
        }
    }
    return false
}
