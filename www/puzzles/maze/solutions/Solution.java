import java.util.*;

class Solution {
  // Search order: RDLU
  static final int[][] DIRS =
      {{0, 1}, {1, 0}, {0, -1}, {-1, 0}}; // @directions

  int rows, cols;

  public int solution(int[][] maps) {
    rows = maps.length;
    cols = maps[0].length;
    // -1 means not visited yet
    int[][] dist = new int[rows][cols];
    for (int[] line : dist) Arrays.fill(line, -1);
    Queue<int[]> queue = new ArrayDeque<>();
    // The answer counts cells, the start included
    dist[0][0] = 1; // @start
    queue.add(new int[] {0, 0}); // @start

    // Nearest first, so the first arrival is the shortest
    while (!queue.isEmpty()) {
      int[] cell = queue.remove(); // @dequeue
      int row = cell[0], col = cell[1];
      int length = dist[row][col];
      // System.out.printf("%d %d %d%n", // @print
      //     row, col, length); // @print
      if (isGoal(row, col)) return length; // @on_dequeue @found
      for (int[] dir : DIRS) {
        int nextRow = row + dir[0], nextCol = col + dir[1];
        if (!inside(nextRow, nextCol)) continue; // @off_board
        if (maps[nextRow][nextCol] == 0) continue; // @landing_wall
        if (dist[nextRow][nextCol] != -1) continue; // @visited
        // Mark when queued, so nothing is queued twice
        dist[nextRow][nextCol] = length + 1; // @enqueue
        queue.add(new int[] {nextRow, nextCol}); // @enqueue
        // if (isGoal(nextRow, nextCol)) return length + 1; // @on_discovery @found
      }
    }
    return -1; // @unreachable
  }

  boolean inside(int row, int col) {
    return row >= 0 && row < rows && col >= 0 && col < cols;
  }

  boolean isGoal(int row, int col) {
    return row == rows - 1 && col == cols - 1;
  }
}
