// entries: count, row, col; from 1
import java.util.LinkedList
import java.util.Queue

class Solution {
    fun solution(maps: Array<IntArray>): Int {
        val n = maps.size
        val m = maps[0].size
        val open = Array(n + 2) { r -> BooleanArray(m + 2) { c -> r in 1..n && c in 1..m && maps[r - 1][c - 1] == 1 } }
        val dr = intArrayOf(1, 0, -1, 0)
        val dc = intArrayOf(0, 1, 0, -1)
        val q: Queue<IntArray> = LinkedList()
        q.offer(intArrayOf(1, 1, 1))
        open[1][1] = false
        while (!q.isEmpty()) {
            val cur = q.poll()
            if (cur[1] == n && cur[2] == m) return cur[0]
            repeat(4) { d ->
                val r = cur[1] + dr[d]
                val c = cur[2] + dc[d]
                if (open[r][c]) {
                    open[r][c] = false
                    q.offer(intArrayOf(cur[0] + 1, r, c))
                }
            }
        }
        return -1
    }
}
