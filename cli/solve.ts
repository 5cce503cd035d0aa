import { shortest_path } from '../www/api/search.ts';
import { describeNote } from '../www/engine/error.ts';
import { type Reading, readBoards } from '../www/engine/read.ts';
import { answerOf, canonicalRows } from '../www/engine/setup.ts';
import type { PuzzleName } from '../www/generated/types.ts';
import { type Command, parseCommandLine } from './command.ts';
import { PUZZLE_CHOICES, puzzleFlag, readInput } from './input.ts';
import { noteLookalikes } from './lookalike.ts';

/** One write for each line would take longer than solving a small board. */
const LINES_PER_WRITE = 4096;

/** A board's line of output, with its notes if it has any. */
type Result = string | { line: string; notes: string[] };

export const solve: Command = {
  usage: 'solve [FILE] [--path] [--json] [--puzzle NAME]',
  summary: 'Print the judge’s answer, or -1: a line for each board',
  help: `Reads standard input without FILE. Notes on how it was read go to standard error.

  --path         also print the moves of a shortest path
  --json         print each line as {puzzle, rows, notes, answer}, and path with --path
  --puzzle NAME  ${PUZZLE_CHOICES} (default: recognised from the board)`,

  async run(args) {
    const { values, positionals } = parseCommandLine(
      args,
      { path: { type: 'boolean' }, json: { type: 'boolean' }, puzzle: { type: 'string' } },
      1,
    );
    const asked = puzzleFlag(values.puzzle);
    const puzzles = new Set<PuzzleName>();
    // Nothing is printed until every board has been read, and only what is to be printed is kept.
    const results = readBoards(await readInput(positionals[0]), { puzzle: asked }, (reading) => {
      puzzles.add(reading.setup.puzzle);
      return resultOf(reading, values);
    });
    noteLookalikes(asked, puzzles);
    print(results);
    return 0;
  },
};

function resultOf(reading: Reading, flags: { path?: boolean; json?: boolean }): Result {
  const { setup } = reading;
  const { puzzle } = setup;
  const notes = reading.notes.map((note) => describeNote(note, 'en'));
  const answer = answerOf(setup);
  const path = flags.path ? shortest_path(canonicalRows(setup), { puzzle }) : undefined;
  const line = flags.json
    ? JSON.stringify({ puzzle, rows: canonicalRows(setup), notes, answer, path })
    : [JSON.stringify(answer), ...(path?.moves ?? [])].join(' ');
  return notes.length > 0 ? { line, notes } : line;
}

function print(results: Result[]): void {
  const lines: string[] = [];
  const flush = (): void => {
    if (lines.length > 0) console.log(lines.splice(0).join('\n'));
  };
  for (const [index, result] of results.entries()) {
    const { line, notes } = typeof result === 'string' ? { line: result, notes: [] } : result;
    if (notes.length > 0 || lines.length === LINES_PER_WRITE) flush();
    const label = results.length > 1 ? `note (board ${index + 1})` : 'note';
    for (const note of notes) console.error(`${label}: ${note}`);
    lines.push(line);
  }
  flush();
}
