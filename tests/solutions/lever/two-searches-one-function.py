# entries: row, col, count; from 0
from collections import deque


def bfs(maps, source, target):
    n, m = len(maps), len(maps[0])
    visited = [[False] * m for _ in range(n)]
    q = deque()
    for i in range(n):
        if source in maps[i]:
            j = maps[i].index(source)
            q.append((i, j, 0))
            visited[i][j] = True

    while q:
        y, x, time = q.popleft()
        if maps[y][x] == target:
            return time
        for dy, dx in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            ny = y + dy
            nx = x + dx
            if not (0 <= ny < n and 0 <= nx < m):
                continue
            if maps[ny][nx] != "X" and not visited[ny][nx]:
                visited[ny][nx] = True
                q.append((ny, nx, time + 1))
    return -1


def solution(maps):
    to_lever = bfs(maps, "S", "L")
    to_exit = bfs(maps, "L", "E")
    if to_lever == -1 or to_exit == -1:
        return -1
    return to_lever + to_exit
