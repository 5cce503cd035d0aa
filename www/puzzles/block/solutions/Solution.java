import java.util.*;

class Solution {
  // RDLU
  static final int[][] DIRS =
      {{0, 1}, {1, 0}, {0, -1}, {-1, 0}}; // @directions
  // {pivot, dr, dc}
  static final int[][][] TURNS = {
    {{0, -1, 0}, {0, 1, 0}, {1, -1, 0}, {1, 1, 0}}, // o = 0
    {{0, 0, -1}, {0, 0, 1}, {1, 0, 1}, {1, 0, -1}}, // o = 1
  };

  int[][] board;
  int n, m;

  public int solution(int[][] board) {
    this.board = board;
    n = board.length;
    m = board[0].length;
    int[][][] dist = new int[n][m][2];
    for (int[][] row : dist) {
      for (int[] cell : row) Arrays.fill(cell, -1);
    }
    Queue<int[]> queue = new ArrayDeque<>();
    dist[0][0][0] = 0; // @start
    queue.add(new int[] {0, 0, 0}); // @start
    // if (isGoal(0, 0, 0)) return 0; // @on_discovery

    while (!queue.isEmpty()) {
      int[] cur = queue.remove(); // @dequeue
      int r = cur[0], c = cur[1], o = cur[2];
      int d = dist[r][c][o];
      // System.out.printf( // @print
      //     "%d %d %d %d%n", r, c, o, d); // @print
      if (isGoal(r, c, o)) return d; // @on_dequeue @found
      for (int i = 0; i < 8; i++) {
        int[] next = i < 4
            ? shift(r, c, o, DIRS[i])
            : turn(r, c, o, TURNS[o][i - 4]);
        if (next == null) continue;
        int nr = next[0], nc = next[1], no = next[2];
        if (dist[nr][nc][no] != -1) continue; // @visited
        dist[nr][nc][no] = d + 1; // @enqueue
        queue.add(next); // @enqueue
        // if (isGoal(nr, nc, no)) return d + 1; // @on_discovery @found
      }
    }
    return -1; // @unreachable
  }

  int[] shift(int r, int c, int o, int[] dir) {
    int r1 = r + dir[0], c1 = c + dir[1];
    int r2 = r1 + o, c2 = c1 + 1 - o;
    if (!inside(r1, c1) || !inside(r2, c2)) return null; // @shift:off_board
    if (board[r1][c1] + board[r2][c2] > 0) return null; // @shift:landing_wall
    return new int[] {r1, c1, o};
  }

  int[] turn(int r, int c, int o, int[] how) {
    int[][] ends = {{r, c}, {r + o, c + 1 - o}};
    int pivot = how[0], dr = how[1], dc = how[2];
    int[] p = ends[pivot], e = ends[1 - pivot];
    int lr = p[0] + dr, lc = p[1] + dc;
    if (!inside(lr, lc)) return null; // @turn:off_board
    if (board[lr][lc] == 1) return null; // @turn:landing_wall
    if (board[e[0] + dr][e[1] + dc] == 1) return null; // @swept_wall
    int nr = Math.min(p[0], lr), nc = Math.min(p[1], lc);
    return new int[] {nr, nc, 1 - o};
  }

  boolean inside(int r, int c) {
    return r >= 0 && r < n && c >= 0 && c < m;
  }

  boolean isGoal(int r, int c, int o) {
    return r + o == n - 1 && c + 1 - o == m - 1;
  }
}
