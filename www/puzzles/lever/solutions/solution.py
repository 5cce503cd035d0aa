from __future__ import annotations

from collections import deque

# Search order: RDLU
DIRS = [(0, 1), (1, 0), (0, -1), (-1, 0)]  # @directions


def solution(maps: list[str]) -> int:
    rows, cols = len(maps), len(maps[0])

    def inside(row: int, col: int) -> bool:
        return 0 <= row < rows and 0 <= col < cols

    # Until the lever is pulled, the exit is plain floor
    def is_goal(row: int, col: int, pulled: int) -> bool:
        return pulled == 1 and maps[row][col] == "E"

    row, col = divmod("".join(maps).index("S"), cols)
    # A state is a cell and whether the lever is pulled
    start = (row, col, 0)
    dist = {start: 0}  # @start
    queue = deque([start])  # @start

    # Nearest first, so the first arrival is the shortest
    while queue:
        row, col, pulled = state = queue.popleft()  # @dequeue
        steps = dist[state]
        # print(row, col, pulled, steps)  # @print
        if is_goal(*state):  # @on_dequeue @found
            return steps  # @on_dequeue @found
        for d_row, d_col in DIRS:
            next_row, next_col = row + d_row, col + d_col
            if not inside(next_row, next_col):  # @off_board
                continue  # @off_board
            tile = maps[next_row][next_col]
            if tile == "X":  # @landing_wall
                continue  # @landing_wall
            next_pulled = 1 if tile == "L" else pulled
            next_state = (next_row, next_col, next_pulled)
            if next_state in dist:  # @visited
                continue  # @visited
            # Mark when queued, so nothing is queued twice
            dist[next_state] = steps + 1  # @enqueue
            queue.append(next_state)  # @enqueue
            # if is_goal(*next_state):  # @on_discovery @found
            #     return steps + 1  # @on_discovery @found
    return -1  # @unreachable
