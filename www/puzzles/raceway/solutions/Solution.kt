import java.util.PriorityQueue

// Search order: RDLU
val DIRS = listOf(0 to 1, 1 to 0, 0 to -1, -1 to 0) // @directions

class Solution {
  fun solution(board: Array<IntArray>): Int {
    val rows = board.size
    val cols = board[0].size
    fun inside(row: Int, col: Int) =
      row in 0 until rows && col in 0 until cols

    // A cell has a cost for each axis it is entered on
    val best = Array(rows) {
      Array(cols) { IntArray(2) { Int.MAX_VALUE } }
    }
    // Cheapest first, and of equals the earliest
    val queue = PriorityQueue(
      compareBy<IntArray>({ it[3] }, { it[4] }))
    var queued = 0
    // The first step is no turn, whichever way it goes
    for (axis in 0..1) {
      best[0][0][axis] = 0 // @start
      queue.add(intArrayOf(0, 0, axis, 0, queued++)) // @start
    }

    while (queue.isNotEmpty()) {
      val (row, col, axis, cost) = queue.remove() // @dequeue
      // println("$row $col $axis $cost") // @print
      if (row == rows - 1 && col == cols - 1) return cost // @found
      if (cost > best[row][col][axis]) continue // @stale
      for ((dRow, dCol) in DIRS) {
        val r = row + dRow
        val c = col + dCol
        if (!inside(r, c)) continue // @off_board
        if (board[r][c] == 1) continue // @landing_wall
        val way = Math.abs(dRow)
        val total = cost + if (way == axis) 100 else 600
        if (total >= best[r][c][way]) continue // @visited
        best[r][c][way] = total // @enqueue
        queue.add(intArrayOf(r, c, way, total, queued++)) // @enqueue
      }
    }
    return -1 // @unreachable
  }
}
