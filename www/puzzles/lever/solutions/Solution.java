import java.util.*;

class Solution {
  // RDLU
  static final int[][] DIRS =
      {{0, 1}, {1, 0}, {0, -1}, {-1, 0}}; // @directions

  public int solution(String[] maps) {
    int n = maps.length, m = maps[0].length();
    int start = String.join("", maps).indexOf('S');
    int sr = start / m, sc = start % m;
    int[][][] dist = new int[n][m][2];
    for (int[][] row : dist)
      for (int[] both : row) Arrays.fill(both, -1);
    Queue<int[]> queue = new ArrayDeque<>();
    dist[sr][sc][0] = 0; // @start
    queue.add(new int[] {sr, sc, 0}); // @start

    while (!queue.isEmpty()) {
      int[] cur = queue.remove(); // @dequeue
      int r = cur[0], c = cur[1], pulled = cur[2];
      int d = dist[r][c][pulled];
      // System.out.printf( // @print
      //     "%d %d %d %d%n", r, c, pulled, d); // @print
      if (pulled == 1 && maps[r].charAt(c) == 'E') return d; // @on_dequeue @found
      for (int[] dir : DIRS) {
        int nr = r + dir[0], nc = c + dir[1];
        if (nr < 0 || nr >= n || nc < 0 || nc >= m) // @off_board
          continue; // @off_board
        char cell = maps[nr].charAt(nc);
        if (cell == 'X') continue; // @landing_wall
        int now = cell == 'L' ? 1 : pulled;
        if (dist[nr][nc][now] != -1) continue; // @visited
        dist[nr][nc][now] = d + 1; // @enqueue
        queue.add(new int[] {nr, nc, now}); // @enqueue
        // if (now == 1 && cell == 'E') return d + 1; // @on_discovery @found
      }
    }
    return -1; // @unreachable
  }
}
