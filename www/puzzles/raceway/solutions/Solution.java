import java.util.*;

class Solution {
  // Search order: RDLU
  static final int[][] DIRS =
      {{0, 1}, {1, 0}, {0, -1}, {-1, 0}}; // @directions

  public int solution(int[][] board) {
    int rows = board.length, cols = board[0].length;
    // A cell has a cost for each axis it is entered on
    int[][][] best = new int[rows][cols][2];
    for (int[][] line : best)
      for (int[] cell : line) Arrays.fill(cell, 1 << 30);
    // Cheapest first, and of equals the earliest
    Queue<int[]> queue = new PriorityQueue<>(
        (a, b) -> a[3] != b[3] ? a[3] - b[3] : a[4] - b[4]);
    int queued = 0;
    // The first step is no turn, whichever way it goes
    for (int axis = 0; axis < 2; axis++) {
      best[0][0][axis] = 0; // @start
      queue.add(new int[] {0, 0, axis, 0, queued++}); // @start
    }

    while (!queue.isEmpty()) {
      int[] state = queue.remove(); // @dequeue
      int row = state[0], col = state[1];
      int axis = state[2], cost = state[3];
      // System.out.printf("%d %d %d %d%n", // @print
      //     row, col, axis, cost); // @print
      if (row == rows - 1 && col == cols - 1) return cost; // @found
      if (cost > best[row][col][axis]) continue; // @stale
      for (int[] dir : DIRS) {
        int r = row + dir[0], c = col + dir[1];
        if (r < 0 || r >= rows) continue; // @off_board
        if (c < 0 || c >= cols) continue; // @off_board
        if (board[r][c] == 1) continue; // @landing_wall
        int way = Math.abs(dir[0]);
        int total = cost + (way == axis ? 100 : 600);
        if (total >= best[r][c][way]) continue; // @visited
        best[r][c][way] = total; // @enqueue
        queue.add(new int[] {r, c, way, total, queued++}); // @enqueue
      }
    }
    return -1; // @unreachable
  }
}
