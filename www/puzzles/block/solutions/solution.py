from __future__ import annotations

from collections import deque
from typing import Iterator, NamedTuple

# Search order: RDLU
DIRS = [(0, 1), (1, 0), (0, -1), (-1, 0)]  # @directions
# TURNS[vertical]: pivot end, row step, column step
TURNS = [
    [(0, -1, 0), (0, 1, 0), (1, -1, 0), (1, 1, 0)],
    [(0, 0, -1), (0, 0, 1), (1, 0, 1), (1, 0, -1)],
]


class Cell(NamedTuple):
    row: int
    col: int

    def moved(self, d_row: int, d_col: int) -> Cell:
        return Cell(self.row + d_row, self.col + d_col)


# A state is the top or left cell and the orientation
class Robot(NamedTuple):
    head: Cell
    vertical: int

    def tail(self) -> Cell:
        head, vertical = self
        return head.moved(vertical, 1 - vertical)


def solution(board: list[list[int]]) -> int:
    rows, cols = len(board), len(board[0])
    goal = Cell(rows - 1, cols - 1)

    def inside(cell: Cell) -> bool:
        return 0 <= cell.row < rows and 0 <= cell.col < cols

    def is_wall(cell: Cell) -> bool:
        return board[cell.row][cell.col] == 1

    def moves(robot: Robot) -> Iterator[Robot]:
        ends = (robot.head, robot.tail())
        for d_row, d_col in DIRS:
            head = ends[0].moved(d_row, d_col)
            tail = ends[1].moved(d_row, d_col)
            if not (inside(head) and inside(tail)):  # @shift:off_board
                continue  # @shift:off_board
            if is_wall(head) or is_wall(tail):  # @shift:landing_wall
                continue  # @shift:landing_wall
            yield Robot(head, robot.vertical)
        for pivot, d_row, d_col in TURNS[robot.vertical]:
            landing = ends[pivot].moved(d_row, d_col)
            corner = ends[1 - pivot].moved(d_row, d_col)
            if not inside(landing):  # @turn:off_board
                continue  # @turn:off_board
            if is_wall(landing):  # @turn:landing_wall
                continue  # @turn:landing_wall
            # The swept corner must be free too
            if is_wall(corner):  # @swept_wall
                continue  # @swept_wall
            head = min(ends[pivot], landing)
            yield Robot(head, 1 - robot.vertical)

    start = Robot(Cell(0, 0), vertical=0)
    dist = {start: 0}  # @start
    queue = deque([start])  # @start
    # if start.tail() == goal:  # @on_discovery
    #     return 0  # @on_discovery

    # Nearest first, so the first arrival is the shortest
    while queue:
        robot = queue.popleft()  # @dequeue
        steps = dist[robot]
        # print(robot.head.row, robot.head.col,  # @print
        #       robot.vertical, steps)  # @print
        if robot.tail() == goal:  # @on_dequeue @found
            return steps  # @on_dequeue @found
        for next_robot in moves(robot):
            if next_robot in dist:  # @visited
                continue  # @visited
            # Mark when queued, so nothing is queued twice
            dist[next_robot] = steps + 1  # @enqueue
            queue.append(next_robot)  # @enqueue
            # if next_robot.tail() == goal:  # @on_discovery @found
            #     return steps + 1  # @on_discovery @found
    return -1  # @unreachable
