# entries: row, col, other, count; from 0
from collections import deque

dr = [-1, 0, 1, 0]
dc = [0, 1, 0, -1]


def solution(maps):
    R = len(maps)
    C = len(maps[0])
    visited = [[[0, 0] for _ in range(C)] for _ in range(R)]
    sr, sc = divmod("".join(maps).index("S"), C)
    visited[sr][sc][0] = 1
    queue = deque([(sr, sc, 0, 0)])

    while queue:
        r, c, pulled, cost = queue.popleft()
        if pulled and maps[r][c] == "E":
            return cost
        for k in range(4):
            nr, nc = r + dr[k], c + dc[k]
            if 0 <= nr < R and 0 <= nc < C and maps[nr][nc] != "X":
                state = 1 if maps[nr][nc] == "L" else pulled
                if not visited[nr][nc][state]:
                    visited[nr][nc][state] = 1
                    queue.append((nr, nc, state, cost + 1))
    return -1
