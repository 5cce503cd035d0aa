// Search order: RDLU
const DIRS = [[0, 1], [1, 0], [0, -1], [-1, 0]]; // @directions
// TURNS[vertical]: pivot end, row step, column step
const TURNS = [
  [[0, -1, 0], [0, 1, 0], [1, -1, 0], [1, 1, 0]],
  [[0, 0, -1], [0, 0, 1], [1, 0, 1], [1, 0, -1]],
];

const moved = ([row, col], dRow, dCol) =>
  [row + dRow, col + dCol];
// A state is the top or left cell and the orientation
const endsOf = ([row, col, vertical]) =>
  [[row, col], [row + vertical, col + 1 - vertical]];

function solution(board) {
  const rows = board.length;
  const cols = board[0].length;
  const inside = ([row, col]) =>
    row >= 0 && row < rows && col >= 0 && col < cols;
  const isWall = ([row, col]) => board[row][col] === 1;
  const isGoal = (robot) => endsOf(robot).some(
    ([row, col]) => row === rows - 1 && col === cols - 1);

  function* moves(robot) {
    const [, , vertical] = robot;
    const ends = endsOf(robot);
    for (const [dRow, dCol] of DIRS) {
      const head = moved(ends[0], dRow, dCol);
      const tail = moved(ends[1], dRow, dCol);
      if (!inside(head) || !inside(tail)) continue; // @shift:off_board
      if (isWall(head) || isWall(tail)) continue; // @shift:landing_wall
      yield [...head, vertical];
    }
    for (const [pivot, dRow, dCol] of TURNS[vertical]) {
      const landing = moved(ends[pivot], dRow, dCol);
      const corner = moved(ends[1 - pivot], dRow, dCol);
      if (!inside(landing)) continue; // @turn:off_board
      if (isWall(landing)) continue; // @turn:landing_wall
      // The swept corner must be free too
      if (isWall(corner)) continue; // @swept_wall
      const upOrLeft = dRow < 0 || dCol < 0;
      const head = upOrLeft ? landing : ends[pivot];
      yield [...head, 1 - vertical];
    }
  }

  // -1 means not visited yet
  const dist = board.map((line) =>
    line.map(() => [-1, -1]));
  dist[0][0][0] = 0; // @start
  const queue = [[0, 0, 0]]; // @start
  // if (isGoal(queue[0])) return 0; // @on_discovery

  // Nearest first, so the first arrival is the shortest
  for (let front = 0; front < queue.length; front++) {
    const robot = queue[front]; // @dequeue
    const [row, col, vertical] = robot;
    const steps = dist[row][col][vertical];
    // console.log(row, col, vertical, steps); // @print
    if (isGoal(robot)) return steps; // @on_dequeue @found
    for (const next of moves(robot)) {
      const [nextRow, nextCol, nextVertical] = next;
      if (dist[nextRow][nextCol][nextVertical] !== -1) // @visited
        continue; // @visited
      // Mark when queued, so nothing is queued twice
      dist[nextRow][nextCol][nextVertical] = steps + 1; // @enqueue
      queue.push(next); // @enqueue
      // if (isGoal(next)) return steps + 1; // @on_discovery @found
    }
  }
  return -1; // @unreachable
}
