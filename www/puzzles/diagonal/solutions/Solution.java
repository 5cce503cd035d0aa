import java.util.*;

class Solution {
  // Search order: RDLU
  static final int[][] DIRS = {
      {0, 1}, {1, 0}, {0, -1}, {-1, 0}, // @directions
      // Then the four diagonals
      {1, 1}, {1, -1}, {-1, -1}, {-1, 1}};

  int rows, cols;

  public int shortestPathBinaryMatrix(int[][] grid) {
    rows = grid.length;
    cols = grid[0].length;
    // The start may be a wall
    if (grid[0][0] == 1) return -1; // @unbegun
    int[][] dist = new int[rows][cols];
    for (int[] line : dist) Arrays.fill(line, -1);
    Queue<int[]> queue = new ArrayDeque<>();
    // The answer counts cells, the start included
    dist[0][0] = 1; // @start
    queue.add(new int[] {0, 0}); // @start
    // if (isGoal(0, 0)) return 1; // @on_discovery

    while (!queue.isEmpty()) {
      int[] cell = queue.remove(); // @dequeue
      int row = cell[0], col = cell[1];
      int length = dist[row][col];
      // System.out.printf("%d %d %d%n", // @print
      //     row, col, length); // @print
      if (isGoal(row, col)) return length; // @on_dequeue @found
      for (int[] dir : DIRS) {
        int r = row + dir[0], c = col + dir[1];
        if (r < 0 || r >= rows) continue; // @off_board
        if (c < 0 || c >= cols) continue; // @off_board
        if (grid[r][c] == 1) continue; // @landing_wall
        if (dist[r][c] != -1) continue; // @visited
        dist[r][c] = length + 1; // @enqueue
        queue.add(new int[] {r, c}); // @enqueue
        // if (isGoal(r, c)) return length + 1; // @on_discovery @found
      }
    }
    return -1; // @unreachable
  }

  boolean isGoal(int row, int col) {
    return row == rows - 1 && col == cols - 1;
  }
}
