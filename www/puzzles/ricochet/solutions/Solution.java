import java.util.*;

class Solution {
  // RDLU
  static final int[][] DIRS =
      {{0, 1}, {1, 0}, {0, -1}, {-1, 0}}; // @directions

  public int solution(String[] board) {
    int n = board.length, m = board[0].length();
    int start = String.join("", board).indexOf('R');
    int sr = start / m, sc = start % m;
    int[][] dist = new int[n][m];
    for (int[] row : dist) Arrays.fill(row, -1);
    Queue<int[]> queue = new ArrayDeque<>();
    dist[sr][sc] = 0; // @start
    queue.add(new int[] {sr, sc}); // @start

    while (!queue.isEmpty()) {
      int[] cur = queue.remove(); // @dequeue
      int r = cur[0], c = cur[1], d = dist[r][c];
      // System.out.printf( // @print
      //     "%d %d %d%n", r, c, d); // @print
      if (board[r].charAt(c) == 'G') return d; // @on_dequeue @found
      for (int[] dir : DIRS) {
        int nr = r, nc = c;
        while (free(board, nr + dir[0], nc + dir[1])) {
          nr += dir[0];
          nc += dir[1];
        }
        if (nr == r && nc == c) continue; // @cannot_move
        if (dist[nr][nc] != -1) continue; // @visited
        dist[nr][nc] = d + 1; // @enqueue
        queue.add(new int[] {nr, nc}); // @enqueue
        // if (board[nr].charAt(nc) == 'G') return d + 1; // @on_discovery @found
      }
    }
    return -1; // @unreachable
  }

  static boolean free(String[] board, int r, int c) {
    return r >= 0 && r < board.length
        && c >= 0 && c < board[r].length()
        && board[r].charAt(c) != 'D';
  }
}
