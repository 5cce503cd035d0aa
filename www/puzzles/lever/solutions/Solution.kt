import java.util.ArrayDeque

// Search order: RDLU
val DIRS = listOf(0 to 1, 1 to 0, 0 to -1, -1 to 0) // @directions

// A state is a cell and whether the lever is pulled
data class State(
  val row: Int, val col: Int, val pulled: Int)

class Solution {
  fun solution(maps: Array<String>): Int {
    fun inside(row: Int, col: Int) =
      row in maps.indices && col in maps[row].indices
    // Until the lever is pulled, the exit is plain floor
    fun isGoal(state: State) =
      state.pulled == 1 && maps[state.row][state.col] == 'E'

    val startRow = maps.indexOfFirst { 'S' in it }
    val startCol = maps[startRow].indexOf('S')
    val start = State(startRow, startCol, pulled = 0)
    val dist = hashMapOf(start to 0) // @start
    val queue = ArrayDeque(listOf(start)) // @start

    // Nearest first, so the first arrival is the shortest
    while (queue.isNotEmpty()) {
      val state = queue.removeFirst() // @dequeue
      val (row, col, pulled) = state
      val steps = dist.getValue(state)
      // println("$row $col $pulled $steps") // @print
      if (isGoal(state)) return steps // @on_dequeue @found
      for ((dRow, dCol) in DIRS) {
        val nextRow = row + dRow
        val nextCol = col + dCol
        if (!inside(nextRow, nextCol)) continue // @off_board
        val tile = maps[nextRow][nextCol]
        if (tile == 'X') continue // @landing_wall
        val nextPulled = if (tile == 'L') 1 else pulled
        val next = State(nextRow, nextCol, nextPulled)
        if (next in dist) continue // @visited
        // Mark when queued, so nothing is queued twice
        dist[next] = steps + 1 // @enqueue
        queue.addLast(next) // @enqueue
        // if (isGoal(next)) return steps + 1 // @on_discovery @found
      }
    }
    return -1 // @unreachable
  }
}
