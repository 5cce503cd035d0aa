# entries: count, row, col; from 1
import heapq

INF = int(1e9)


def solution(board):
    width = len(board[0]) + 2
    grid = ["D" * width] + ["D" + row + "D" for row in board] + ["D" * width]
    dist = [[INF] * width for _ in grid]
    heap = []
    for r in range(len(grid)):
        for c in range(width):
            if grid[r][c] == "R":
                dist[r][c] = 0
                heapq.heappush(heap, (0, r, c))
            elif grid[r][c] == "G":
                gr, gc = r, c

    while heap:
        cost, r, c = heapq.heappop(heap)
        if cost > dist[r][c]:
            continue
        for dr, dc in [(0, 1), (0, -1), (1, 0), (-1, 0)]:
            nr, nc = r, c
            while grid[nr + dr][nc + dc] != "D":
                nr += dr
                nc += dc
            if cost + 1 < dist[nr][nc]:
                dist[nr][nc] = cost + 1
                heapq.heappush(heap, (cost + 1, nr, nc))

    return dist[gr][gc] if dist[gr][gc] != INF else -1
