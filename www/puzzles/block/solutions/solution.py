from __future__ import annotations

from collections import deque
from typing import Iterator

# RDLU
DIRS = [(0, 1), (1, 0), (0, -1), (-1, 0)]  # @directions
# (pivot, dr, dc)
TURNS = [
    [(0, -1, 0), (0, 1, 0), (1, -1, 0), (1, 1, 0)],  # o = 0
    [(0, 0, -1), (0, 0, 1), (1, 0, 1), (1, 0, -1)],  # o = 1
]


def solution(board: list[list[int]]) -> int:
    n, m = len(board), len(board[0])

    def inside(r: int, c: int) -> bool:
        return 0 <= r < n and 0 <= c < m

    def is_goal(r: int, c: int, o: int) -> bool:
        return (r + o, c + 1 - o) == (n - 1, m - 1)

    def moves(
        r: int, c: int, o: int
    ) -> Iterator[tuple[int, int, int]]:
        for dr, dc in DIRS:
            r1, c1 = r + dr, c + dc
            r2, c2 = r1 + o, c1 + 1 - o
            if not (inside(r1, c1) and inside(r2, c2)):  # @shift:off_board
                continue  # @shift:off_board
            if board[r1][c1] or board[r2][c2]:  # @shift:landing_wall
                continue  # @shift:landing_wall
            yield r1, c1, o
        ends = [(r, c), (r + o, c + 1 - o)]
        for pivot, dr, dc in TURNS[o]:
            pr, pc = ends[pivot]
            er, ec = ends[1 - pivot]
            if not inside(pr + dr, pc + dc):  # @turn:off_board
                continue  # @turn:off_board
            if board[pr + dr][pc + dc]:  # @turn:landing_wall
                continue  # @turn:landing_wall
            if board[er + dr][ec + dc]:  # @swept_wall
                continue  # @swept_wall
            yield pr + min(dr, 0), pc + min(dc, 0), 1 - o

    dist = [[[-1, -1] for _ in row] for row in board]
    dist[0][0][0] = 0  # @start
    queue = deque([(0, 0, 0)])  # @start
    # if is_goal(0, 0, 0):  # @on_discovery
    #     return 0  # @on_discovery

    while queue:
        r, c, o = queue.popleft()  # @dequeue
        d = dist[r][c][o]
        # print(r, c, o, d)  # @print
        if is_goal(r, c, o):  # @on_dequeue @found
            return d  # @on_dequeue @found
        for nr, nc, no in moves(r, c, o):
            if dist[nr][nc][no] != -1:  # @visited
                continue  # @visited
            dist[nr][nc][no] = d + 1  # @enqueue
            queue.append((nr, nc, no))  # @enqueue
            # if is_goal(nr, nc, no):  # @on_discovery @found
            #     return d + 1  # @on_discovery @found
    return -1  # @unreachable
