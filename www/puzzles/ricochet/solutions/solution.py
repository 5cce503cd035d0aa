from __future__ import annotations

from collections import deque

# Search order: RDLU
DIRS = [(0, 1), (1, 0), (0, -1), (-1, 0)]  # @directions


def solution(board: list[str]) -> int:
    rows, cols = len(board), len(board[0])

    def is_free(row: int, col: int) -> bool:
        inside = 0 <= row < rows and 0 <= col < cols
        return inside and board[row][col] != "D"

    start = "".join(board).index("R")
    start_row, start_col = divmod(start, cols)
    # -1 means not visited yet
    dist = [[-1] * cols for _ in range(rows)]
    dist[start_row][start_col] = 0  # @start
    queue = deque([(start_row, start_col)])  # @start

    # Nearest first, so the first arrival is the shortest
    while queue:
        row, col = queue.popleft()  # @dequeue
        steps = dist[row][col]
        # print(row, col, steps)  # @print
        if board[row][col] == "G":  # @on_dequeue @found
            return steps  # @on_dequeue @found
        for d_row, d_col in DIRS:
            # Only where the slide ends counts as a visit
            end_row, end_col = row, col
            while is_free(end_row + d_row, end_col + d_col):
                end_row += d_row
                end_col += d_col
            if (end_row, end_col) == (row, col):  # @cannot_move
                continue  # @cannot_move
            if dist[end_row][end_col] != -1:  # @visited
                continue  # @visited
            # Mark when queued, so nothing is queued twice
            dist[end_row][end_col] = steps + 1  # @enqueue
            queue.append((end_row, end_col))  # @enqueue
            # if board[end_row][end_col] == "G":  # @on_discovery @found
            #     return steps + 1  # @on_discovery @found
    return -1  # @unreachable
