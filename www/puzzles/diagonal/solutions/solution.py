from __future__ import annotations

from collections import deque

# Search order: RDLU
DIRS = [(0, 1), (1, 0), (0, -1), (-1, 0)]  # @directions
# Then the four diagonals
DIRS += [(1, 1), (1, -1), (-1, -1), (-1, 1)]


class Solution:
    def shortestPathBinaryMatrix(
        self, grid: list[list[int]]
    ) -> int:
        rows, cols = len(grid), len(grid[0])
        goal = (rows - 1, cols - 1)
        # The start may be a wall
        if grid[0][0] == 1:
            return -1  # @unbegun
        dist = [[-1] * cols for _ in range(rows)]
        # The answer counts cells, the start included
        dist[0][0] = 1  # @start
        queue = deque([(0, 0)])  # @start
        # if (0, 0) == goal:  # @on_discovery
        #     return 1  # @on_discovery

        while queue:
            row, col = queue.popleft()  # @dequeue
            length = dist[row][col]
            # print(row, col, length)  # @print
            if (row, col) == goal:  # @on_dequeue @found
                return length  # @on_dequeue @found
            for d_row, d_col in DIRS:
                r, c = row + d_row, col + d_col
                if not (0 <= r < rows and 0 <= c < cols):  # @off_board
                    continue  # @off_board
                if grid[r][c] == 1:  # @landing_wall
                    continue  # @landing_wall
                if dist[r][c] != -1:  # @visited
                    continue  # @visited
                dist[r][c] = length + 1  # @enqueue
                queue.append((r, c))  # @enqueue
                # if (r, c) == goal:  # @on_discovery @found
                #     return length + 1  # @on_discovery @found
        return -1  # @unreachable
