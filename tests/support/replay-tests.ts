// The tests of `replay` that are the same for each language.
import { expect, test } from 'vitest';
import { CORPUS } from './corpus.ts';
import { Referee } from './referee.ts';
import { runCheck } from './run-check.ts';

export const replay = (file, source, puzzle, board, ...args) =>
  runCheck(file, source, puzzle, { command: 'replay', board, args });

const BOARDS = {
  ricochet: '....D./....DD/....../D.D.../D.R.../...G..',
  block: '000100/000000/010010/000000/001000/000000',
  maze: '110111/011101/110001/101111/111001',
  lever: 'OOOXOO/XOSOXO/OOXXXO/OOOEOO/OXOXLO',
};

export function testReplays(extension, cases) {
  const corpus = CORPUS.filter(({ file }) => file.endsWith(extension));

  test('the right solutions cover every puzzle', () => {
    expect(new Set(corpus.map(({ puzzle }) => puzzle)).size).toBe(4);
  });

  test.for(corpus)(
    '$puzzle/$file is read as a legal search @slow',
    async ({ file, source, puzzle }) => {
      const { status, stdout } = await replay(file, source, puzzle, BOARDS[puzzle], '--json');
      const { answer, expected, states, divergence } = JSON.parse(stdout);
      const referee = new Referee(puzzle, BOARDS[puzzle].split('/'));
      expect({ status, answer, expected, divergence }).toEqual({
        status: 0,
        answer: referee.answer(),
        expected: answer,
        divergence: null,
      });
      const kept = [...new Set(states.map(({ parent }) => states[parent]))].filter(
        (it) => it?.parent >= 0,
      );
      expect(kept.length).toBeGreaterThan(2);
      for (const { cells, parent, line } of kept) {
        expect(referee.isLegal(states[parent].cells, cells)).toBe(true);
        expect(source.split('\n')[line - 1]).toMatch(/[([]/);
      }
    },
  );

  test.for(cases.map((it) => [it[3].kind, ...it]))(
    '%s on %s',
    async ([, puzzle, source, board, expected, words]) => {
      const { status, stdout, stderr } = await replay(
        `solution${extension}`,
        source,
        puzzle,
        board,
        '--json',
        '--time-limit',
        '1',
      );
      const { divergence, states } = JSON.parse(stdout);
      expect(divergence).toMatchObject(expected);
      expect(new Referee(puzzle, board.split('/')).upholds(divergence, states)).toBe(true);
      expect(stderr).toContain(words);
      expect(status).toBe(1);
    },
  );
}
