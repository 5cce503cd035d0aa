# Moving Block, wrong on purpose: a turn does not check the corner that it sweeps.
from collections import deque


def solution(board: list[list[int]]) -> int:
    n = len(board)
    queue = deque([(0, 0, 0, 0)])
    visited = {(0, 0, 0)}

    def free(r: int, c: int) -> bool:
        return 0 <= r < n and 0 <= c < n and board[r][c] == 0

    while queue:
        r, c, vertical, count = queue.popleft()
        if (r + vertical, c + 1 - vertical) == (n - 1, n - 1):
            return count
        moves = [(r + dr, c + dc, vertical) for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0))]
        if vertical:
            moves += [(r + dr, c + dc, 0) for dr in (0, 1) for dc in (-1, 0)]
        else:
            moves += [(r + dr, c + dc, 1) for dr in (-1, 0) for dc in (0, 1)]
        for nr, nc, nv in moves:
            if free(nr, nc) and free(nr + nv, nc + 1 - nv) and (nr, nc, nv) not in visited:
                visited.add((nr, nc, nv))
                queue.append((nr, nc, nv, count + 1))
    return -1
