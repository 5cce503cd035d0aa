from __future__ import annotations

from collections import deque

# RDLU
DIRS = [(0, 1), (1, 0), (0, -1), (-1, 0)]  # @directions


def solution(maps: list[str]) -> int:
    n, m = len(maps), len(maps[0])
    sr, sc = divmod("".join(maps).index("S"), m)
    dist = [[[-1, -1] for _ in row] for row in maps]
    dist[sr][sc][0] = 0  # @start
    queue = deque([(sr, sc, 0)])  # @start

    while queue:
        r, c, pulled = queue.popleft()  # @dequeue
        d = dist[r][c][pulled]
        # print(r, c, pulled, d)  # @print
        if pulled and maps[r][c] == "E":  # @on_dequeue @found
            return d  # @on_dequeue @found
        for dr, dc in DIRS:
            nr, nc = r + dr, c + dc
            if not (0 <= nr < n and 0 <= nc < m):  # @off_board
                continue  # @off_board
            if maps[nr][nc] == "X":  # @landing_wall
                continue  # @landing_wall
            now = 1 if maps[nr][nc] == "L" else pulled
            if dist[nr][nc][now] != -1:  # @visited
                continue  # @visited
            dist[nr][nc][now] = d + 1  # @enqueue
            queue.append((nr, nc, now))  # @enqueue
            # if now and maps[nr][nc] == "E":  # @on_discovery @found
            #     return d + 1  # @on_discovery @found
    return -1  # @unreachable
