from __future__ import annotations

from collections import deque

# Search order: RDLU
DIRS = [(0, 1), (1, 0), (0, -1), (-1, 0)]  # @directions


class Solution:
    def orangesRotting(self, grid: list[list[int]]) -> int:
        rows, cols = len(grid), len(grid[0])
        queue: deque[tuple[int, int, int]] = deque()
        # Every start is queued before any is taken
        for row in range(rows):
            for col in range(cols):
                if grid[row][col] == 2:  # @start
                    queue.append((row, col, 0))  # @start

        minute = 0
        # Nearest first, so the last is the latest
        while queue:
            row, col, minute = queue.popleft()  # @dequeue
            # print(row, col, minute)  # @print
            for d_row, d_col in DIRS:
                r, c = row + d_row, col + d_col
                if not (0 <= r < rows and 0 <= c < cols):  # @off_board
                    continue  # @off_board
                if grid[r][c] == 0:  # @landing_wall
                    continue  # @landing_wall
                if grid[r][c] == 2:  # @visited
                    continue  # @visited
                # To rot is to be marked
                grid[r][c] = 2  # @enqueue
                queue.append((r, c, minute + 1))  # @enqueue
        if any(1 in line for line in grid):  # @unreachable
            return -1  # @unreachable
        return minute  # @found
