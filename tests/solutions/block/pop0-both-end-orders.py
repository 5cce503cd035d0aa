# entries: count, row, col, row2, col2; from 0
def solution(board):
    size = len(board)
    end = (size - 1, size - 1)

    def empty(cell):
        y, x = cell
        return 0 <= y < size and 0 <= x < size and board[y][x] == 0

    queue = [(0, (0, 0), (0, 1)), (0, (0, 1), (0, 0))]
    seen = {((0, 0), (0, 1)), ((0, 1), (0, 0))}
    while queue:
        sec, head, tail = queue.pop(0)
        if head == end:
            return sec
        candidates = []
        for dy, dx in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
            new_head = (head[0] + dy, head[1] + dx)
            new_tail = (tail[0] + dy, tail[1] + dx)
            if empty(new_head) and empty(new_tail):
                candidates.append((new_head, new_tail))
                if new_head != tail and new_tail != head:
                    candidates.append((head, new_head))
                    candidates.append((new_tail, tail))
        for a, b in candidates:
            if (a, b) not in seen:
                seen.add((a, b))
                queue.append((sec + 1, a, b))
    return -1
