# entries: row, col; from 0
DIRECTIONS = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def solution(board):
    h, w = len(board), len(board[0])

    def is_open(r, c):
        return 0 <= r < h and 0 <= c < w and board[r][c] != "D"

    def roll(r, c, dr, dc):
        while is_open(r + dr, c + dc):
            r, c = r + dr, c + dc
        return r, c

    level = [(r, c) for r in range(h) for c in range(w) if board[r][c] == "R"]
    seen = set(level)
    answer = 0
    while level:
        if any(board[r][c] == "G" for r, c in level):
            return answer
        stops = [roll(r, c, dr, dc) for r, c in level for dr, dc in DIRECTIONS]
        level = [p for p in set(stops) if p not in seen]
        seen.update(level)
        answer += 1
    return -1
