from __future__ import annotations

from collections import deque

# Search order: RDLU
DIRS = [(0, 1), (1, 0), (0, -1), (-1, 0)]  # @directions


def solution(maps: list[list[int]]) -> int:
    rows, cols = len(maps), len(maps[0])
    goal = (rows - 1, cols - 1)

    def inside(row: int, col: int) -> bool:
        return 0 <= row < rows and 0 <= col < cols

    # -1 means not visited yet
    dist = [[-1] * cols for _ in range(rows)]
    # The answer counts cells, the start included
    dist[0][0] = 1  # @start
    queue = deque([(0, 0)])  # @start

    # Nearest first, so the first arrival is the shortest
    while queue:
        row, col = queue.popleft()  # @dequeue
        length = dist[row][col]
        # print(row, col, length)  # @print
        if (row, col) == goal:  # @on_dequeue @found
            return length  # @on_dequeue @found
        for d_row, d_col in DIRS:
            next_row, next_col = row + d_row, col + d_col
            if not inside(next_row, next_col):  # @off_board
                continue  # @off_board
            if maps[next_row][next_col] == 0:  # @landing_wall
                continue  # @landing_wall
            if dist[next_row][next_col] != -1:  # @visited
                continue  # @visited
            # Mark when queued, so nothing is queued twice
            dist[next_row][next_col] = length + 1  # @enqueue
            queue.append((next_row, next_col))  # @enqueue
            # if (next_row, next_col) == goal:  # @on_discovery @found
            #     return length + 1  # @on_discovery @found
    return -1  # @unreachable
