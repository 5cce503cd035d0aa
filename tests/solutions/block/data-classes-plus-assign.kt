// entries: row, col, row2, col2, count; from 0
data class Cell(val r: Int, val c: Int)
data class Robot(val a: Cell, val b: Cell, val time: Int)

class Solution {
    private val dr = intArrayOf(-1, 1, 0, 0)
    private val dc = intArrayOf(0, 0, -1, 1)

    fun solution(board: Array<IntArray>): Int {
        val n = board.size
        val goal = Cell(n - 1, n - 1)
        fun free(p: Cell) = p.r in 0 until n && p.c in 0 until n && board[p.r][p.c] == 0
        fun key(p: Robot) = (p.a.r + p.b.r) * 2 * n + p.a.c + p.b.c

        val start = Robot(Cell(0, 0), Cell(0, 1), 0)
        val queue = ArrayDeque(listOf(start))
        val seen = hashSetOf(key(start))
        while (queue.isNotEmpty()) {
            val (a, b, time) = queue.removeFirst()
            if (a == goal || b == goal) return time
            val nexts = mutableListOf<Robot>()
            for (i in 0..3) {
                val na = Cell(a.r + dr[i], a.c + dc[i])
                val nb = Cell(b.r + dr[i], b.c + dc[i])
                if (!free(na) || !free(nb)) continue
                nexts += Robot(na, nb, time + 1)
                if (na != b && nb != a) {
                    nexts += Robot(a, na, time + 1)
                    nexts += Robot(b, nb, time + 1)
                }
            }
            nexts.forEach { if (seen.add(key(it))) queue += it }
        }
        return -1
    }
}
