import java.util.ArrayDeque

data class State(val r: Int, val c: Int, val o: Int)
data class Turn(val pivot: Int, val dr: Int, val dc: Int)

// RDLU
val DIRS = listOf(0 to 1, 1 to 0, 0 to -1, -1 to 0) // @directions
val TURNS = listOf(
  listOf( // o = 0
    Turn(0, -1, 0), Turn(0, 1, 0),
    Turn(1, -1, 0), Turn(1, 1, 0)),
  listOf( // o = 1
    Turn(0, 0, -1), Turn(0, 0, 1),
    Turn(1, 0, 1), Turn(1, 0, -1)))

class Solution {
  fun solution(board: Array<IntArray>): Int {
    val n = board.size
    val m = board[0].size
    fun inside(r: Int, c: Int) =
      r in 0 until n && c in 0 until m
    fun wall(r: Int, c: Int) = board[r][c] == 1
    fun isGoal(r: Int, c: Int, o: Int) =
      r + o == n - 1 && c + 1 - o == m - 1

    fun moves(r: Int, c: Int, o: Int) = sequence {
      for ((dr, dc) in DIRS) {
        val (r1, c1) = r + dr to c + dc
        val (r2, c2) = r1 + o to c1 + 1 - o
        if (!inside(r1, c1) || !inside(r2, c2)) continue // @shift:off_board
        if (wall(r1, c1) || wall(r2, c2)) continue // @shift:landing_wall
        yield(State(r1, c1, o))
      }
      val ends = listOf(r to c, r + o to c + 1 - o)
      for ((pivot, dr, dc) in TURNS[o]) {
        val (pr, pc) = ends[pivot]
        val (er, ec) = ends[1 - pivot]
        val (lr, lc) = pr + dr to pc + dc
        if (!inside(lr, lc)) continue // @turn:off_board
        if (wall(lr, lc)) continue // @turn:landing_wall
        if (wall(er + dr, ec + dc)) continue // @swept_wall
        yield(State(minOf(pr, lr), minOf(pc, lc), 1 - o))
      }
    }

    val dist = Array(n) { Array(m) { intArrayOf(-1, -1) } }
    dist[0][0][0] = 0 // @start
    val queue = ArrayDeque(listOf(State(0, 0, 0))) // @start
    // if (isGoal(0, 0, 0)) return 0 // @on_discovery

    while (queue.isNotEmpty()) {
      val (r, c, o) = queue.removeFirst() // @dequeue
      val d = dist[r][c][o]
      // println("$r $c $o $d") // @print
      if (isGoal(r, c, o)) return d // @on_dequeue @found
      for ((nr, nc, no) in moves(r, c, o)) {
        if (dist[nr][nc][no] != -1) continue // @visited
        dist[nr][nc][no] = d + 1 // @enqueue
        queue.addLast(State(nr, nc, no)) // @enqueue
        // if (isGoal(nr, nc, no)) return d + 1 // @on_discovery @found
      }
    }
    return -1 // @unreachable
  }
}
