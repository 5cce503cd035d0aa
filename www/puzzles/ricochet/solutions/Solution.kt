import java.util.ArrayDeque

// RDLU
val DIRS = listOf(0 to 1, 1 to 0, 0 to -1, -1 to 0) // @directions

class Solution {
  fun solution(board: Array<String>): Int {
    val n = board.size
    val m = board[0].length
    fun free(r: Int, c: Int) =
      r in 0 until n && c in 0 until m &&
        board[r][c] != 'D'

    val sr = board.indexOfFirst { 'R' in it }
    val sc = board[sr].indexOf('R')
    val dist = Array(n) { IntArray(m) { -1 } }
    dist[sr][sc] = 0 // @start
    val queue = ArrayDeque(listOf(sr to sc)) // @start

    while (queue.isNotEmpty()) {
      val (r, c) = queue.removeFirst() // @dequeue
      val d = dist[r][c]
      // println("$r $c $d") // @print
      if (board[r][c] == 'G') return d // @on_dequeue @found
      for ((dr, dc) in DIRS) {
        var nr = r
        var nc = c
        while (free(nr + dr, nc + dc)) {
          nr += dr
          nc += dc
        }
        if (nr == r && nc == c) continue // @cannot_move
        if (dist[nr][nc] != -1) continue // @visited
        dist[nr][nc] = d + 1 // @enqueue
        queue.addLast(nr to nc) // @enqueue
        // if (board[nr][nc] == 'G') return d + 1 // @on_discovery @found
      }
    }
    return -1 // @unreachable
  }
}
