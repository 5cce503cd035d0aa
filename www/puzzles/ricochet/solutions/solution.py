from __future__ import annotations

from collections import deque

# RDLU
DIRS = [(0, 1), (1, 0), (0, -1), (-1, 0)]  # @directions


def solution(board: list[str]) -> int:
    n, m = len(board), len(board[0])

    def free(r: int, c: int) -> bool:
        inside = 0 <= r < n and 0 <= c < m
        return inside and board[r][c] != "D"

    sr, sc = divmod("".join(board).index("R"), m)
    dist = [[-1] * m for _ in range(n)]
    dist[sr][sc] = 0  # @start
    queue = deque([(sr, sc)])  # @start

    while queue:
        r, c = queue.popleft()  # @dequeue
        d = dist[r][c]
        # print(r, c, d)  # @print
        if board[r][c] == "G":  # @on_dequeue @found
            return d  # @on_dequeue @found
        for dr, dc in DIRS:
            nr, nc = r, c
            while free(nr + dr, nc + dc):
                nr, nc = nr + dr, nc + dc
            if (nr, nc) == (r, c):  # @cannot_move
                continue  # @cannot_move
            if dist[nr][nc] != -1:  # @visited
                continue  # @visited
            dist[nr][nc] = d + 1  # @enqueue
            queue.append((nr, nc))  # @enqueue
            # if board[nr][nc] == "G":  # @on_discovery @found
            #     return d + 1  # @on_discovery @found
    return -1  # @unreachable
