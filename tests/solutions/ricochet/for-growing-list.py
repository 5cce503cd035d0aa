# entries: count, col, row; from 0
def solution(board):
    height = len(board)
    width = len(board[0])
    sy, sx = divmod("".join(board).find("R"), width)
    todo = [[0, sx, sy]]
    check = [[0] * width for _ in range(height)]
    check[sy][sx] = 1

    for step, x, y in todo:
        if board[y][x] == "G":
            return step
        left = x
        while left > 0 and board[y][left - 1] != "D":
            left -= 1
        right = x
        while right < width - 1 and board[y][right + 1] != "D":
            right += 1
        up = y
        while up > 0 and board[up - 1][x] != "D":
            up -= 1
        down = y
        while down < height - 1 and board[down + 1][x] != "D":
            down += 1
        for nx, ny in (left, y), (right, y), (x, up), (x, down):
            if check[ny][nx] == 0:
                check[ny][nx] = 1
                todo.append([step + 1, nx, ny])
    return -1
