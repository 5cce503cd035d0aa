import java.util.ArrayDeque

// Search order: RDLU
val DIRS = listOf(0 to 1, 1 to 0, 0 to -1, -1 to 0) // @directions

class Solution {
  fun solution(maps: Array<String>): IntArray {
    val rows = maps.size
    val cols = maps[0].length
    fun inside(row: Int, col: Int) =
      row in 0 until rows && col in 0 until cols
    // All the floods share one table of marks
    val seen = Array(rows) { BooleanArray(cols) }

    fun flood(top: Int, left: Int): Int {
      seen[top][left] = true // @start
      val queue = ArrayDeque(listOf(top to left)) // @start
      var food = 0
      while (queue.isNotEmpty()) {
        val (row, col) = queue.removeFirst() // @dequeue
        food += maps[row][col] - '0' // @dequeue
        // println("$row $col $food") // @print
        for ((dRow, dCol) in DIRS) {
          val r = row + dRow
          val c = col + dCol
          if (!inside(r, c)) continue // @off_board
          if (maps[r][c] == 'X') continue // @landing_wall
          if (seen[r][c]) continue // @visited
          // Mark when queued, or it counts twice
          seen[r][c] = true // @enqueue
          queue.addLast(r to c) // @enqueue
        }
      }
      return food
    }

    val sums = mutableListOf<Int>()
    // Land that no flood has reached is another island
    for (top in 0 until rows) {
      for (left in 0 until cols) {
        if (maps[top][left] != 'X' && !seen[top][left])
          sums.add(flood(top, left))
      }
    }
    if (sums.isEmpty()) return intArrayOf(-1) // @unreachable
    return sums.sorted().toIntArray() // @found
  }
}
