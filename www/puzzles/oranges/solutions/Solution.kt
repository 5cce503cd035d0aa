import java.util.ArrayDeque

// Search order: RDLU
val DIRS = listOf(0 to 1, 1 to 0, 0 to -1, -1 to 0) // @directions

class Solution {
  fun orangesRotting(grid: Array<IntArray>): Int {
    val rows = grid.size
    val cols = grid[0].size
    fun inside(row: Int, col: Int) =
      row in 0 until rows && col in 0 until cols

    val queue = ArrayDeque<Triple<Int, Int, Int>>()
    // Every start is queued before any is taken
    for (row in 0 until rows) {
      for (col in 0 until cols) {
        if (grid[row][col] == 2) // @start
          queue.addLast(Triple(row, col, 0)) // @start
      }
    }

    var last = 0
    // Nearest first, so the last is the latest
    while (queue.isNotEmpty()) {
      val (row, col, minute) = queue.removeFirst() // @dequeue
      // println("$row $col $minute") // @print
      last = minute
      for ((dRow, dCol) in DIRS) {
        val r = row + dRow
        val c = col + dCol
        if (!inside(r, c)) continue // @off_board
        if (grid[r][c] == 0) continue // @landing_wall
        if (grid[r][c] == 2) continue // @visited
        // To rot is to be marked
        grid[r][c] = 2 // @enqueue
        queue.addLast(Triple(r, c, minute + 1)) // @enqueue
      }
    }
    if (grid.any { 1 in it }) return -1 // @unreachable
    return last // @found
  }
}
