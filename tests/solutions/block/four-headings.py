# entries: row, col, orientation; from 0
from collections import deque

# Where the other end lies: right, down, left, up.
dy = [0, 1, 0, -1]
dx = [1, 0, -1, 0]


def blocked(board, y, x):
    n = len(board)
    return y < 0 or x < 0 or y >= n or x >= n or board[y][x] == 1


def solution(board):
    n = len(board)
    dist = [[[-1] * 4 for _ in range(n)] for _ in range(n)]
    dist[0][0][0] = 0
    dq = deque()
    dq.append([0, 0, 0])
    while dq:
        y, x, d = dq.popleft()
        oy = y + dy[d]
        ox = x + dx[d]
        if (y, x) == (n - 1, n - 1) or (oy, ox) == (n - 1, n - 1):
            return dist[y][x][d]
        moves = []
        for k in range(4):
            if blocked(board, y + dy[k], x + dx[k]):
                continue
            if blocked(board, oy + dy[k], ox + dx[k]):
                continue
            moves.append((y + dy[k], x + dx[k], d))
            if k % 2 != d % 2:
                moves.append((y, x, k))
                moves.append((oy + dy[k], ox + dx[k], (k + 2) % 4))
        for ny, nx, nd in moves:
            if dist[ny][nx][nd] == -1:
                dist[ny][nx][nd] = dist[y][x][d] + 1
                dq.append([ny, nx, nd])
    return -1
