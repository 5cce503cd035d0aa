# entries: row, col, orientation, count; from 0
from queue import Queue


def solution(board):
    n = len(board)
    q = Queue()
    visited = set()

    def free(r, c):
        return 0 <= r < n and 0 <= c < n and not board[r][c]

    def visit(r, c, shape, t):
        if (r, c, shape) not in visited:
            visited.add((r, c, shape))
            q.put((r, c, shape, t))

    visit(0, 0, "h", 0)
    while not q.empty():
        r, c, shape, t = q.get()
        if (r, c, shape) in [(n - 1, n - 2, "h"), (n - 2, n - 1, "v")]:
            return t
        if shape == "h":
            if free(r, c - 1):
                visit(r, c - 1, "h", t + 1)
            if free(r, c + 2):
                visit(r, c + 1, "h", t + 1)
            if free(r - 1, c) and free(r - 1, c + 1):
                visit(r - 1, c, "h", t + 1)
                visit(r - 1, c, "v", t + 1)
                visit(r - 1, c + 1, "v", t + 1)
            if free(r + 1, c) and free(r + 1, c + 1):
                visit(r + 1, c, "h", t + 1)
                visit(r, c, "v", t + 1)
                visit(r, c + 1, "v", t + 1)
        else:
            if free(r - 1, c):
                visit(r - 1, c, "v", t + 1)
            if free(r + 2, c):
                visit(r + 1, c, "v", t + 1)
            if free(r, c - 1) and free(r + 1, c - 1):
                visit(r, c - 1, "v", t + 1)
                visit(r, c - 1, "h", t + 1)
                visit(r + 1, c - 1, "h", t + 1)
            if free(r, c + 1) and free(r + 1, c + 1):
                visit(r, c + 1, "v", t + 1)
                visit(r, c, "h", t + 1)
                visit(r + 1, c, "h", t + 1)
    return -1
