import java.util.*;

class Solution {
  // Search order: RDLU
  static final int[][] DIRS =
      {{0, 1}, {1, 0}, {0, -1}, {-1, 0}}; // @directions

  public int orangesRotting(int[][] grid) {
    int rows = grid.length, cols = grid[0].length;
    Queue<int[]> queue = new ArrayDeque<>();
    // Every start is queued before any is taken
    for (int row = 0; row < rows; row++) {
      for (int col = 0; col < cols; col++) {
        if (grid[row][col] == 2) // @start
          queue.add(new int[] {row, col, 0}); // @start
      }
    }

    int minute = 0;
    // Nearest first, so the last is the latest
    while (!queue.isEmpty()) {
      int[] cell = queue.remove(); // @dequeue
      int row = cell[0], col = cell[1];
      minute = cell[2];
      // System.out.printf("%d %d %d%n", // @print
      //     row, col, minute); // @print
      for (int[] dir : DIRS) {
        int r = row + dir[0], c = col + dir[1];
        if (r < 0 || r >= rows) continue; // @off_board
        if (c < 0 || c >= cols) continue; // @off_board
        if (grid[r][c] == 0) continue; // @landing_wall
        if (grid[r][c] == 2) continue; // @visited
        // To rot is to be marked
        grid[r][c] = 2; // @enqueue
        queue.add(new int[] {r, c, minute + 1}); // @enqueue
      }
    }
    for (int[] line : grid)
      for (int cell : line) if (cell == 1) return -1; // @unreachable
    return minute; // @found
  }
}
