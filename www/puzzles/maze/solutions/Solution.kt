import java.util.ArrayDeque

// Search order: RDLU
val DIRS = listOf(0 to 1, 1 to 0, 0 to -1, -1 to 0) // @directions

class Solution {
  fun solution(maps: Array<IntArray>): Int {
    val rows = maps.size
    val cols = maps[0].size
    fun inside(row: Int, col: Int) =
      row in 0 until rows && col in 0 until cols
    fun isGoal(row: Int, col: Int) =
      row == rows - 1 && col == cols - 1

    // -1 means not visited yet
    val dist = Array(rows) { IntArray(cols) { -1 } }
    // The answer counts cells, the start included
    dist[0][0] = 1 // @start
    val queue = ArrayDeque(listOf(0 to 0)) // @start

    // Nearest first, so the first arrival is the shortest
    while (queue.isNotEmpty()) {
      val (row, col) = queue.removeFirst() // @dequeue
      val length = dist[row][col]
      // println("$row $col $length") // @print
      if (isGoal(row, col)) return length // @on_dequeue @found
      for ((dRow, dCol) in DIRS) {
        val nextRow = row + dRow
        val nextCol = col + dCol
        if (!inside(nextRow, nextCol)) continue // @off_board
        if (maps[nextRow][nextCol] == 0) continue // @landing_wall
        if (dist[nextRow][nextCol] != -1) continue // @visited
        // Mark when queued, so nothing is queued twice
        dist[nextRow][nextCol] = length + 1 // @enqueue
        queue.addLast(nextRow to nextCol) // @enqueue
        // if (isGoal(nextRow, nextCol)) return length + 1 // @on_discovery @found
      }
    }
    return -1 // @unreachable
  }
}
