import java.util.ArrayDeque

// Search order: RDLU
val DIRS = listOf(0 to 1, 1 to 0, 0 to -1, -1 to 0) // @directions

class Solution {
  fun solution(board: Array<String>): Int {
    val rows = board.size
    val cols = board[0].length
    fun isFree(row: Int, col: Int) =
      row in 0 until rows && col in 0 until cols &&
        board[row][col] != 'D'

    val startRow = board.indexOfFirst { 'R' in it }
    val startCol = board[startRow].indexOf('R')
    // -1 means not visited yet
    val dist = Array(rows) { IntArray(cols) { -1 } }
    dist[startRow][startCol] = 0 // @start
    val queue = ArrayDeque(listOf(startRow to startCol)) // @start

    // Nearest first, so the first arrival is the shortest
    while (queue.isNotEmpty()) {
      val (row, col) = queue.removeFirst() // @dequeue
      val steps = dist[row][col]
      // println("$row $col $steps") // @print
      if (board[row][col] == 'G') return steps // @on_dequeue @found
      for ((dRow, dCol) in DIRS) {
        // Only where the slide ends counts as a visit
        var endRow = row
        var endCol = col
        while (isFree(endRow + dRow, endCol + dCol)) {
          endRow += dRow
          endCol += dCol
        }
        if (endRow == row && endCol == col) continue // @cannot_move
        if (dist[endRow][endCol] != -1) continue // @visited
        // Mark when queued, so nothing is queued twice
        dist[endRow][endCol] = steps + 1 // @enqueue
        queue.addLast(endRow to endCol) // @enqueue
        // if (board[endRow][endCol] == 'G') return steps + 1 // @on_discovery @found
      }
    }
    return -1 // @unreachable
  }
}
