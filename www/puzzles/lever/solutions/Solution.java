import java.util.*;

class Solution {
  // Search order: RDLU
  static final int[][] DIRS =
      {{0, 1}, {1, 0}, {0, -1}, {-1, 0}}; // @directions

  int rows, cols;

  public int solution(String[] maps) {
    rows = maps.length;
    cols = maps[0].length();
    int start = String.join("", maps).indexOf('S');
    int startRow = start / cols, startCol = start % cols;
    // -1 means not visited yet
    int[][][] dist = new int[rows][cols][2];
    for (int[][] line : dist)
      for (int[] cell : line) Arrays.fill(cell, -1);
    // A state is a cell and whether the lever is pulled
    Queue<int[]> queue = new ArrayDeque<>();
    dist[startRow][startCol][0] = 0; // @start
    queue.add(new int[] {startRow, startCol, 0}); // @start

    // Nearest first, so the first arrival is the shortest
    while (!queue.isEmpty()) {
      int[] state = queue.remove(); // @dequeue
      int row = state[0], col = state[1], pulled = state[2];
      int steps = dist[row][col][pulled];
      // System.out.printf("%d %d %d %d%n", // @print
      //     row, col, pulled, steps); // @print
      if (isGoal(maps[row].charAt(col), pulled)) // @on_dequeue @found
        return steps; // @on_dequeue @found
      for (int[] dir : DIRS) {
        int nextRow = row + dir[0], nextCol = col + dir[1];
        if (!inside(nextRow, nextCol)) continue; // @off_board
        char tile = maps[nextRow].charAt(nextCol);
        if (tile == 'X') continue; // @landing_wall
        int nextPulled = tile == 'L' ? 1 : pulled;
        if (dist[nextRow][nextCol][nextPulled] != -1) // @visited
          continue; // @visited
        // Mark when queued, so nothing is queued twice
        dist[nextRow][nextCol][nextPulled] = steps + 1; // @enqueue
        queue.add(new int[] {nextRow, nextCol, nextPulled}); // @enqueue
        // if (isGoal(tile, nextPulled)) return steps + 1; // @on_discovery @found
      }
    }
    return -1; // @unreachable
  }

  boolean inside(int row, int col) {
    return row >= 0 && row < rows && col >= 0 && col < cols;
  }

  // Until the lever is pulled, the exit is plain floor
  boolean isGoal(char tile, int pulled) {
    return pulled == 1 && tile == 'E';
  }
}
