import { shortest_path } from '../www/api/search.ts';
import { describeNote } from '../www/engine/error.ts';
import { readBoards } from '../www/engine/read.ts';
import { answerOf, canonicalRows } from '../www/engine/setup.ts';
import { type Command, parseCommandLine } from './command.ts';
import { PUZZLE_CHOICES, puzzleFlag, readInput } from './input.ts';
import { noteLookalikes } from './lookalike.ts';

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
    const boards = readBoards(await readInput(positionals[0]), { puzzle: asked }, (it) => it);
    noteLookalikes(
      asked,
      boards.map(({ setup }) => setup.puzzle),
    );
    for (const [index, { setup, notes: found }] of boards.entries()) {
      const notes = found.map((note) => describeNote(note, 'en'));
      const label = boards.length > 1 ? `note (board ${index + 1})` : 'note';
      for (const note of notes) console.error(`${label}: ${note}`);

      const { puzzle } = setup;
      const rows = canonicalRows(setup);
      const answer = answerOf(setup);
      const path = values.path ? shortest_path(rows, { puzzle }) : undefined;
      console.log(
        values.json
          ? JSON.stringify({ puzzle, rows, notes, answer, path })
          : [answer, ...(path?.moves ?? [])].join(' '),
      );
    }
    return 0;
  },
};
