import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { clear, resize, turnStart } from '../../www/engine/edit.ts';
import { generating } from '../../www/engine/generate.ts';
import { init } from '../../www/engine/load.ts';
import { readSetup } from '../../www/engine/read.ts';
import { atOnce } from '../../www/engine/slices.ts';
import { PUZZLE_NAMES } from '../../www/generated/types.ts';
import { seeded } from '../support/random.ts';
import { fakeStore, sampleOf, textOf, visit } from '../support/visit.ts';

beforeAll(init);

const DESK = 'bfs-puzzle.v2.boards.ricochet';
const shown = ({ workspace }) => textOf(workspace.setup);
const texts = (works) => works.map(({ setup }) => textOf(setup));
const click = ({ editor }, row, col) => {
  editor.press({ row, col });
  editor.release();
};
const legalMove = ({ game }, index = 0) =>
  game.try(game.position.attempts.filter(({ refusal }) => !refusal)[index]);

describe('any mix of edits, pastes, switches, checks, undo and reloads', () => {
  const somePuzzle = (random) => random.pick(PUZZLE_NAMES);
  const someBoard = (random, puzzle) => {
    const [rows, cols, seed] = [3 + random.below(3), 3 + random.below(3), random.below(1e6)];
    return atOnce(generating({ puzzle, rows, cols, seed, difficulty: 'easy' }));
  };
  const someCell = (random, { rows, cols }) => ({
    row: random.below(rows),
    col: random.below(cols),
  });

  /** Each does one thing, and names what kind of thing it was. */
  const ACTIONS = [
    ({ editor, workspace }, random) => {
      editor.press(someCell(random, workspace.setup));
      editor.drag([someCell(random, workspace.setup)]);
      if (random.below(5)) editor.release();
      else editor.cancel();
      return 'edit';
    },
    ({ editor }, random) => {
      const resized = (setup) => resize(setup, 1 + random.below(6), 1 + random.below(6));
      editor.apply(random.pick([clear, turnStart, resized]));
      return 'edit';
    },
    ({ editor }, random) => {
      editor.bring(someBoard(random, somePuzzle(random)));
      return 'paste';
    },
    ({ workspace }, random) => {
      workspace.load(someBoard(random, somePuzzle(random)), 'given');
      return 'counterexample';
    },
    ({ workspace }, random) => {
      workspace.switchTo(somePuzzle(random));
      return 'switch';
    },
    ({ editor }) => {
      editor.travel('undo');
      return 'undo';
    },
    ({ editor }, random) => {
      const direction = random.pick(['undo', 'redo']);
      editor.travel(direction);
      return direction;
    },
    ({ game }, random) => {
      if (game.position) game.try(random.pick(game.position.attempts));
      return 'move';
    },
    ({ workspace }, random) => {
      workspace.writeCode(workspace.state.puzzle, { source: `return ${random.below(1e6)}` });
      return 'code';
    },
  ];

  /** What the user expects of a tab: for each puzzle a row of boards, and a place in it. */
  const expectationOf = ({ workspace }) =>
    Object.fromEntries(
      PUZZLE_NAMES.map((puzzle) => {
        const board = textOf(workspace.state.desks[puzzle].present.setup);
        return [puzzle, { row: [{ board, isOwn: false, moves: 0 }], at: 0, code: '' }];
      }),
    );

  function expectAfter(kind, tab, line) {
    const { workspace } = tab;
    const before = line.row[line.at];
    const board = shown(tab);
    if (kind === 'undo') line.at = Math.max(0, line.at - 1);
    else if (kind === 'redo') line.at = Math.min(line.row.length - 1, line.at + 1);
    else if (kind === 'move') before.moves = workspace.desk.present.trail.length;
    else if (kind === 'code') line.code = workspace.codeOf(workspace.state.puzzle).source;
    else if (kind !== 'switch' && board !== before.board) {
      const moves = kind === 'edit' ? 0 : workspace.desk.present.trail.length;
      line.row.splice(++line.at, Infinity, { board, isOwn: kind !== 'counterexample', moves });
      if (kind !== 'edit' && before.isOwn) expect(texts(workspace.desk.kept)[0]).toBe(before.board);
    }
  }

  function expectAll({ workspace, session }, expected) {
    expect(session.state.setup).toBe(workspace.setup);
    for (const [puzzle, { row, at, code }] of Object.entries(expected)) {
      const { undo, present, redo } = workspace.state.desks[puzzle];
      const found = [...undo.toReversed(), present, ...redo];
      expect(found.map(({ setup, trail }) => [textOf(setup), trail.length])).toEqual(
        row.map(({ board, moves }) => [board, moves]),
      );
      expect([undo.length, workspace.codeOf(puzzle).source]).toEqual([at, code]);
    }
  }

  test.each([1, 2, 3, 4, 5, 6, 7, 8])('loses nothing in either of two tabs (seed %i)', (seed) => {
    const random = seeded(seed);
    const lasting = fakeStore();
    const tabs = [visit(lasting), visit(lasting)].map((tab) => {
      // A tab follows the lasting copy of whatever it has not touched itself.
      for (const puzzle of PUZZLE_NAMES) {
        tab.workspace.load(sampleOf(puzzle), 'given');
        tab.workspace.writeCode(puzzle, { source: '' });
      }
      tab.save();
      return { tab, expected: expectationOf(tab) };
    });
    const kinds = new Set();
    for (let turn = 0; turn < 150; turn++) {
      const own = random.pick(tabs);
      if (random.below(6) === 0) own.tab = own.tab.reload();
      const { tab, expected } = own;
      const puzzleBefore = tab.workspace.state.puzzle;
      const stored = visit(lasting).workspace.state;
      const kind = random.pick(ACTIONS)(tab, random);
      kinds.add(kind);
      const { puzzle } = tab.workspace.state;
      if (!['paste', 'counterexample', 'switch'].includes(kind)) expect(puzzle).toBe(puzzleBefore);
      expectAfter(kind, tab, expected[puzzle]);
      tab.save();
      expectAll(tab, expected);

      // Whichever tab wrote last, a new visit can still reach its drawing.
      const { present } = stored.desks[puzzle];
      const desk = visit(lasting).workspace.state.desks[puzzle];
      if (present.source !== 'given') {
        const reachable = texts([desk.present, ...desk.kept, ...desk.undo, ...desk.redo]);
        expect(reachable).toContain(textOf(present.setup));
      }
    }
    expect(kinds.size).toBe(8);
  });
});

describe('a displaced board', () => {
  test('comes back in one step however many examples follow, with its game', () => {
    const tab = visit();
    click(tab, 0, 0);
    legalMove(tab);
    const drawing = shown(tab);
    for (let cols = 3; cols < 40; cols++) {
      tab.workspace.load(readSetup(`R${'.'.repeat(cols)}G`), 'given');
      legalMove(tab);
    }
    const again = tab.reload();
    expect(texts(again.workspace.desk.kept)).toEqual([`R${'.'.repeat(38)}G`, drawing]);
    again.workspace.takeUp(again.workspace.desk.kept[1]);
    expect([shown(again), again.game.position.moves]).toEqual([drawing, 1]);
  });

  test('is behind unreadable input, and Undo brings it back', () => {
    const tab = visit();
    tab.editor.bring(new TypeError('no board'));
    expect(tab.session.state.setup).toBeUndefined();
    tab.editor.travel('undo');
    expect(tab.session.board).toBe(tab.workspace.setup);
  });
});

describe('undo', () => {
  test('keeps 500 boards, and stores as many as fit', () => {
    const tab = visit();
    tab.editor.bring(readSetup(Array(100).fill('0010'.repeat(25))));
    for (let i = 0; i < 520; i++)
      tab.workspace.edit({ ...tab.workspace.setup, marks: [{ row: i % 100, col: 99 }] });
    expect(tab.workspace.desk.undo).toHaveLength(500);
    const { undo } = tab.reload().workspace.desk;
    expect(undo.length).toBeGreaterThan(100);
    expect(texts(undo)).toEqual(texts(tab.workspace.desk.undo.slice(0, undo.length)));
    expect(tab.lasting.getItem('bfs-puzzle.v2.boards.block').length).toBeLessThan(301_000);
  });
});

describe('two tabs', () => {
  test('that write code for one puzzle each keep their own, and offer the other’s', () => {
    const lasting = fakeStore();
    const [first, second] = [visit(lasting), visit(lasting)];
    first.workspace.writeCode('block', { source: 'first' });
    first.save();
    second.workspace.writeCode('block', { source: 'second', language: 'javascript' });
    second.save();
    expect(first.reload().workspace.codeOf('block').source).toBe('first');
    const { workspace } = visit(lasting);
    workspace.swapCode('block', workspace.codeOf('block').others[0]);
    expect(workspace.codeOf('block')).toEqual({
      source: 'first',
      language: 'python',
      others: [{ source: 'second', language: 'javascript' }],
    });
  });
});

describe('storage', () => {
  test('that fills up is warned of, until there is room again', () => {
    const tab = visit(fakeStore({}, 2000));
    expect(tab.shelf.trouble).toBeUndefined();
    tab.workspace.writeCode('ricochet', { source: 'x'.repeat(3000) });
    tab.save();
    expect(tab.shelf.trouble).toBe('unsaved');
    tab.lasting.room = 10_000;
    tab.save();
    expect(tab.shelf.trouble).toBeUndefined();
    expect(visit(tab.lasting).workspace.codeOf('ricochet').source).toHaveLength(3000);
  });

  test('that is damaged anywhere opens, is set aside once, and never gives another board', () => {
    const tab = visit();
    click(tab, 0, 0);
    click(tab, 0, 1);
    legalMove(tab);
    tab.save();
    const good = tab.lasting.getItem(DESK);
    const { present, undo } = tab.workspace.desk;
    const random = seeded(9);
    const damaged = ['', 'null', '[]', '7', '{"present":null,"undo":[null],"kept":{}}'];
    for (let at = 0; at < good.length; at++) {
      damaged.push(good.slice(0, at) + random.pick([...'0a9"[,x-']) + good.slice(at + 1));
    }
    for (const text of damaged) {
      const opened = visit(fakeStore({ [DESK]: text }));
      expect(texts([present, ...undo])).toContain(shown(opened));
      expect(opened.game.position.moves).toBeLessThanOrEqual(1);
      if (text === good) continue;
      expect(opened.shelf.trouble, text).toBe('damaged');
      expect(opened.lasting.getItem(`${DESK}.damaged`)).toBe(text);
      expect(opened.reload().shelf.trouble).toBeUndefined();
    }
  });

  test('of version 2 opens whole', () => {
    const { localStorage, opens } = JSON.parse(
      readFileSync('tests/frozen/storage-v2.json', 'utf8'),
    );
    const { workspace, shelf } = visit(fakeStore(localStorage));
    expect([shelf.trouble, workspace.state.puzzle]).toEqual([undefined, opens.puzzle]);
    for (const puzzle of ['ricochet', 'block']) {
      const { present, undo, redo, kept } = workspace.state.desks[puzzle];
      expect({
        board: textOf(present.setup),
        moves: present.trail.length,
        undo: texts(undo),
        redo: texts(redo),
        kept: texts(kept),
        code: workspace.codeOf(puzzle),
      }).toEqual(opens[puzzle]);
    }
  });
});

test('a command tells its listeners once, and reading tells nobody', () => {
  const tab = visit();
  const { session, editor, game, workspace } = tab;
  let told = 0;
  session.changes.subscribe(() => told++);
  const commands = [
    () => editor.press({ row: 0, col: 0 }),
    () => editor.drag([{ row: 0, col: 1 }]),
    () => editor.release(),
    () => editor.travel('undo'),
    () => editor.apply(clear),
    () => workspace.switchTo('block'),
    () => legalMove(tab),
    () => session.setOptions({ order: 'UDLR', goalTest: 'discovery' }),
    () => session.player.stepBy(3),
    () => session.setPresence('gone'),
  ];
  for (const [index, command] of commands.entries()) {
    command();
    const before = [session.state, session.player.state, game.state, workspace.state];
    expect([game.position?.moves, session.finalStep(), session.settledStep()]).not.toContain(NaN);
    expect([session.state, session.player.state, game.state, workspace.state]).toEqual(before);
    expect(told, `${command}`).toBe(index + 1);
  }
});
