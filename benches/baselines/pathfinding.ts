// Game Map by PathFinding.js. Its search marks the grid, so a user builds one for each search.
import PathFinding from 'pathfinding';

const finder = new PathFinding.BreadthFirstFinder();

export function libraryMaze(maps: number[][]): number {
  const [rows, cols] = [maps.length, maps[0]?.length ?? 0];
  const grid = new PathFinding.Grid(cols, rows);
  // Its own matrices have 1 for a wall, which is Game Map's free cell.
  for (let row = 0; row < rows; row++) {
    const line = maps[row] as number[];
    for (let col = 0; col < cols; col++) if (line[col] === 0) grid.setWalkableAt(col, row, false);
  }
  return finder.findPath(0, 0, cols - 1, rows - 1, grid).length || -1;
}
