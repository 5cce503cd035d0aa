import java.util.ArrayDeque

// Search order: RDLU
val DIRS = listOf(0 to 1, 1 to 0, 0 to -1, -1 to 0) // @directions
// TURNS[vertical]: pivot end, row step, column step
val TURNS = listOf(
  listOf(Triple(0, -1, 0), Triple(0, 1, 0),
    Triple(1, -1, 0), Triple(1, 1, 0)),
  listOf(Triple(0, 0, -1), Triple(0, 0, 1),
    Triple(1, 0, 1), Triple(1, 0, -1)))

data class Cell(val row: Int, val col: Int) {
  fun moved(dRow: Int, dCol: Int) =
    Cell(row + dRow, col + dCol)
}

// A state is the top or left cell and the orientation
data class Robot(val head: Cell, val vertical: Int) {
  val tail = head.moved(vertical, 1 - vertical)
}

class Solution {
  fun solution(board: Array<IntArray>): Int {
    val goal = Cell(board.lastIndex, board[0].lastIndex)
    fun inside(cell: Cell) =
      cell.row in 0..goal.row && cell.col in 0..goal.col
    fun isWall(cell: Cell) = board[cell.row][cell.col] == 1

    fun moves(robot: Robot) = sequence {
      for ((dRow, dCol) in DIRS) {
        val head = robot.head.moved(dRow, dCol)
        val tail = robot.tail.moved(dRow, dCol)
        if (!inside(head) || !inside(tail)) continue // @shift:off_board
        if (isWall(head) || isWall(tail)) continue // @shift:landing_wall
        yield(Robot(head, robot.vertical))
      }
      val ends = listOf(robot.head, robot.tail)
      for ((pivot, dRow, dCol) in TURNS[robot.vertical]) {
        val landing = ends[pivot].moved(dRow, dCol)
        val corner = ends[1 - pivot].moved(dRow, dCol)
        if (!inside(landing)) continue // @turn:off_board
        if (isWall(landing)) continue // @turn:landing_wall
        // The swept corner must be free too
        if (isWall(corner)) continue // @swept_wall
        val upOrLeft = dRow < 0 || dCol < 0
        val head = if (upOrLeft) landing else ends[pivot]
        yield(Robot(head, 1 - robot.vertical))
      }
    }

    val start = Robot(Cell(0, 0), vertical = 0)
    val dist = hashMapOf(start to 0) // @start
    val queue = ArrayDeque(listOf(start)) // @start
    // if (start.tail == goal) return 0 // @on_discovery

    // Nearest first, so the first arrival is the shortest
    while (queue.isNotEmpty()) {
      val robot = queue.removeFirst() // @dequeue
      val steps = dist.getValue(robot)
      // println("${robot.head.row} " + // @print
      //   "${robot.head.col} ${robot.vertical} $steps") // @print
      if (robot.tail == goal) return steps // @on_dequeue @found
      for (next in moves(robot)) {
        if (next in dist) continue // @visited
        // Mark when queued, so nothing is queued twice
        dist[next] = steps + 1 // @enqueue
        queue.addLast(next) // @enqueue
        // if (next.tail == goal) return steps + 1 // @on_discovery @found
      }
    }
    return -1 // @unreachable
  }
}
