import java.util.ArrayDeque

// RDLU
val DIRS = listOf(0 to 1, 1 to 0, 0 to -1, -1 to 0) // @directions

class Solution {
  fun solution(maps: Array<IntArray>): Int {
    val n = maps.size
    val m = maps[0].size
    fun isGoal(r: Int, c: Int) = r == n - 1 && c == m - 1

    val dist = Array(n) { IntArray(m) { -1 } }
    dist[0][0] = 1 // @start
    val queue = ArrayDeque(listOf(0 to 0)) // @start

    while (queue.isNotEmpty()) {
      val (r, c) = queue.removeFirst() // @dequeue
      val d = dist[r][c]
      // println("$r $c $d") // @print
      if (isGoal(r, c)) return d // @on_dequeue @found
      for ((dr, dc) in DIRS) {
        val nr = r + dr
        val nc = c + dc
        if (nr !in 0 until n || nc !in 0 until m) continue // @off_board
        if (maps[nr][nc] == 0) continue // @landing_wall
        if (dist[nr][nc] != -1) continue // @visited
        dist[nr][nc] = d + 1 // @enqueue
        queue.addLast(nr to nc) // @enqueue
        // if (isGoal(nr, nc)) return d + 1 // @on_discovery @found
      }
    }
    return -1 // @unreachable
  }
}
