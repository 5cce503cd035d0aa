// entries: row, col, count; from 0
class Solution {
    fun solution(board: Array<String>): Int {
        val seen = Array(board.size) { BooleanArray(board[0].length) }
        val sr = board.indexOfFirst { 'R' in it }
        val sc = board[sr].indexOf('R')
        val queue = ArrayDeque<Triple<Int, Int, Int>>()
        queue.addLast(Triple(sr, sc, 0))
        seen[sr][sc] = true
        while (queue.isNotEmpty()) {
            val (r, c, count) = queue.removeFirst()
            if (board[r][c] == 'G') return count
            for ((dr, dc) in listOf(0 to 1, 1 to 0, 0 to -1, -1 to 0)) {
                var nr = r
                var nc = c
                while (nr + dr in board.indices && nc + dc in board[0].indices && board[nr + dr][nc + dc] != 'D') {
                    nr += dr
                    nc += dc
                }
                if (seen[nr][nc]) continue
                seen[nr][nc] = true
                queue.addLast(Triple(nr, nc, count + 1))
            }
        }
        return -1
    }
}
