// The `bfs-puzzle` module. Importing it touches no DOM.
export { type GenerateOptions, generate } from './api/generate.ts';
export type { Options, ParseOptions } from './api/options.ts';
export { type ParsedBoard, parse_board, parse_boards } from './api/parse.ts';
export { type RenderOptions, render_svg } from './api/render.ts';
export {
  type Path,
  type Position,
  shortest_path,
  type Trace,
  type TraceState,
  trace,
} from './api/search.ts';
export { BoardError } from './engine/error.ts';
export { init } from './engine/load.ts';
export type { BoardInput } from './engine/read.ts';
export * from './generated/solvers.ts';
export type { BoardErrorCode, GoalTest, Move, PuzzleName } from './generated/types.ts';
