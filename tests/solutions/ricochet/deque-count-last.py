# entries: row, col, count; from 0
from collections import deque


def solution(board):
    n = len(board)
    m = len(board[0])
    dx = [-1, 1, 0, 0]
    dy = [0, 0, -1, 1]
    visited = [[False] * m for _ in range(n)]
    q = deque()
    for i in range(n):
        for j in range(m):
            if board[i][j] == "R":
                q.append((i, j, 0))
                visited[i][j] = True

    while q:
        x, y, cnt = q.popleft()
        if board[x][y] == "G":
            return cnt
        for d in range(4):
            nx, ny = x, y
            while 0 <= nx < n and 0 <= ny < m and board[nx][ny] != "D":
                nx += dx[d]
                ny += dy[d]
            # Went one cell too far.
            nx -= dx[d]
            ny -= dy[d]
            if not visited[nx][ny]:
                visited[nx][ny] = True
                q.append((nx, ny, cnt + 1))
    return -1
