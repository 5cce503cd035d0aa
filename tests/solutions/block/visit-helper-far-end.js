// entries: row, col, orientation, count; from 0
function solution(board) {
  const n = board.length;
  const seen = board.map((row) => row.map(() => [false, false]));
  const queue = [];

  // (row, col) is the robot's right or bottom cell.
  function fits(row, col, flat) {
    const otherRow = flat ? row : row - 1;
    const otherCol = flat ? col - 1 : col;
    if (otherRow < 0 || otherCol < 0 || row >= n || col >= n) return false;
    return board[row][col] === 0 && board[otherRow][otherCol] === 0;
  }

  function visit(row, col, flat, time) {
    if (!fits(row, col, flat) || seen[row][col][Number(flat)]) return;
    seen[row][col][Number(flat)] = true;
    queue.push({ row, col, flat, time });
  }

  visit(0, 1, true, 0);
  for (let i = 0; i < queue.length; i++) {
    const { row, col, flat, time } = queue[i];
    if (row === n - 1 && col === n - 1) return time;
    visit(row + 1, col, flat, time + 1);
    visit(row - 1, col, flat, time + 1);
    visit(row, col + 1, flat, time + 1);
    visit(row, col - 1, flat, time + 1);
    if (flat) {
      if (fits(row - 1, col, true)) {
        visit(row, col, false, time + 1);
        visit(row, col - 1, false, time + 1);
      }
      if (fits(row + 1, col, true)) {
        visit(row + 1, col, false, time + 1);
        visit(row + 1, col - 1, false, time + 1);
      }
    } else {
      if (fits(row, col - 1, false)) {
        visit(row, col, true, time + 1);
        visit(row - 1, col, true, time + 1);
      }
      if (fits(row, col + 1, false)) {
        visit(row, col + 1, true, time + 1);
        visit(row - 1, col + 1, true, time + 1);
      }
    }
  }
  return -1;
}
