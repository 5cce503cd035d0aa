import java.util.ArrayDeque

// Search order: RDLU
val DIRS = listOf(
  0 to 1, 1 to 0, 0 to -1, -1 to 0, // @directions
  // Then the four diagonals
  1 to 1, 1 to -1, -1 to -1, -1 to 1)

class Solution {
  fun shortestPathBinaryMatrix(grid: Array<IntArray>): Int {
    val rows = grid.size
    val cols = grid[0].size
    fun inside(row: Int, col: Int) =
      row in 0 until rows && col in 0 until cols
    fun isGoal(row: Int, col: Int) =
      row == rows - 1 && col == cols - 1

    // The start may be a wall
    if (grid[0][0] == 1) return -1 // @unbegun
    val dist = Array(rows) { IntArray(cols) { -1 } }
    // The answer counts cells, the start included
    dist[0][0] = 1 // @start
    val queue = ArrayDeque(listOf(0 to 0)) // @start
    // if (isGoal(0, 0)) return 1 // @on_discovery

    while (queue.isNotEmpty()) {
      val (row, col) = queue.removeFirst() // @dequeue
      val length = dist[row][col]
      // println("$row $col $length") // @print
      if (isGoal(row, col)) return length // @on_dequeue @found
      for ((dRow, dCol) in DIRS) {
        val r = row + dRow
        val c = col + dCol
        if (!inside(r, c)) continue // @off_board
        if (grid[r][c] == 1) continue // @landing_wall
        if (dist[r][c] != -1) continue // @visited
        dist[r][c] = length + 1 // @enqueue
        queue.addLast(r to c) // @enqueue
        // if (isGoal(r, c)) return length + 1 // @on_discovery @found
      }
    }
    return -1 // @unreachable
  }
}
