import java.util.ArrayDeque

// RDLU
val DIRS = listOf(0 to 1, 1 to 0, 0 to -1, -1 to 0) // @directions

class Solution {
  fun solution(maps: Array<String>): Int {
    val n = maps.size
    val m = maps[0].length
    val sr = maps.indexOfFirst { 'S' in it }
    val sc = maps[sr].indexOf('S')
    val dist = Array(n) { Array(m) { intArrayOf(-1, -1) } }
    dist[sr][sc][0] = 0 // @start
    val queue = ArrayDeque(listOf(Triple(sr, sc, 0))) // @start

    while (queue.isNotEmpty()) {
      val (r, c, pulled) = queue.removeFirst() // @dequeue
      val d = dist[r][c][pulled]
      // println("$r $c $pulled $d") // @print
      if (pulled == 1 && maps[r][c] == 'E') return d // @on_dequeue @found
      for ((dr, dc) in DIRS) {
        val nr = r + dr
        val nc = c + dc
        if (nr !in 0 until n || nc !in 0 until m) continue // @off_board
        if (maps[nr][nc] == 'X') continue // @landing_wall
        val now = if (maps[nr][nc] == 'L') 1 else pulled
        if (dist[nr][nc][now] != -1) continue // @visited
        dist[nr][nc][now] = d + 1 // @enqueue
        queue.addLast(Triple(nr, nc, now)) // @enqueue
        // if (now == 1 && maps[nr][nc] == 'E') return d + 1 // @on_discovery @found
      }
    }
    return -1 // @unreachable
  }
}
