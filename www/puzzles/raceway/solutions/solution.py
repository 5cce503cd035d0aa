from __future__ import annotations

from heapq import heappop, heappush

# Search order: RDLU
DIRS = [(0, 1), (1, 0), (0, -1), (-1, 0)]  # @directions


def solution(board: list[list[int]]) -> int:
    rows, cols = len(board), len(board[0])

    def inside(row: int, col: int) -> bool:
        return 0 <= row < rows and 0 <= col < cols

    # A cell has a cost for each axis it is entered on
    best = [[[10**9] * 2 for _ in line] for line in board]
    # The first step is no turn, whichever way it goes
    best[0][0] = [0, 0]  # @start
    queue = [(0, 0, 0, 0, 0), (0, 1, 0, 0, 1)]  # @start
    queued = 2

    # Cheapest first, and of equals the earliest
    while queue:
        cost, _, row, col, axis = heappop(queue)  # @dequeue
        # print(row, col, axis, cost)  # @print
        if (row, col) == (rows - 1, cols - 1):  # @found
            return cost  # @found
        if cost > best[row][col][axis]:  # @stale
            continue  # @stale
        for d_row, d_col in DIRS:
            r, c, way = row + d_row, col + d_col, abs(d_row)
            if not inside(r, c):  # @off_board
                continue  # @off_board
            if board[r][c] == 1:  # @landing_wall
                continue  # @landing_wall
            total = cost + (100 if way == axis else 600)
            if total >= best[r][c][way]:  # @visited
                continue  # @visited
            best[r][c][way] = total  # @enqueue
            heappush(queue, (total, queued, r, c, way))  # @enqueue
            queued += 1
    return -1  # @unreachable
