from __future__ import annotations

from collections import deque

# RDLU
DIRS = [(0, 1), (1, 0), (0, -1), (-1, 0)]  # @directions


def solution(maps: list[list[int]]) -> int:
    n, m = len(maps), len(maps[0])
    goal = (n - 1, m - 1)
    dist = [[-1] * m for _ in range(n)]
    dist[0][0] = 1  # @start
    queue = deque([(0, 0)])  # @start

    while queue:
        r, c = queue.popleft()  # @dequeue
        d = dist[r][c]
        # print(r, c, d)  # @print
        if (r, c) == goal:  # @on_dequeue @found
            return d  # @on_dequeue @found
        for dr, dc in DIRS:
            nr, nc = r + dr, c + dc
            if not (0 <= nr < n and 0 <= nc < m):  # @off_board
                continue  # @off_board
            if maps[nr][nc] == 0:  # @landing_wall
                continue  # @landing_wall
            if dist[nr][nc] != -1:  # @visited
                continue  # @visited
            dist[nr][nc] = d + 1  # @enqueue
            queue.append((nr, nc))  # @enqueue
            # if (nr, nc) == goal:  # @on_discovery @found
            #     return d + 1  # @on_discovery @found
    return -1  # @unreachable
