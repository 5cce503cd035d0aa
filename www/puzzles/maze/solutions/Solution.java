import java.util.*;

class Solution {
  // RDLU
  static final int[][] DIRS =
      {{0, 1}, {1, 0}, {0, -1}, {-1, 0}}; // @directions

  public int solution(int[][] maps) {
    int n = maps.length, m = maps[0].length;
    int[][] dist = new int[n][m];
    for (int[] row : dist) Arrays.fill(row, -1);
    Queue<int[]> queue = new ArrayDeque<>();
    dist[0][0] = 1; // @start
    queue.add(new int[] {0, 0}); // @start

    while (!queue.isEmpty()) {
      int[] cur = queue.remove(); // @dequeue
      int r = cur[0], c = cur[1], d = dist[r][c];
      // System.out.printf( // @print
      //     "%d %d %d%n", r, c, d); // @print
      if (isGoal(maps, r, c)) return d; // @on_dequeue @found
      for (int[] dir : DIRS) {
        int nr = r + dir[0], nc = c + dir[1];
        if (nr < 0 || nr >= n || nc < 0 || nc >= m) // @off_board
          continue; // @off_board
        if (maps[nr][nc] == 0) continue; // @landing_wall
        if (dist[nr][nc] != -1) continue; // @visited
        dist[nr][nc] = d + 1; // @enqueue
        queue.add(new int[] {nr, nc}); // @enqueue
        // if (isGoal(maps, nr, nc)) return d + 1; // @on_discovery @found
      }
    }
    return -1; // @unreachable
  }

  static boolean isGoal(int[][] maps, int r, int c) {
    return r == maps.length - 1 && c == maps[0].length - 1;
  }
}
