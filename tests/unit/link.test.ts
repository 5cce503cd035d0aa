import { readFileSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { init } from '../../www/engine/load.ts';
import { readSetup } from '../../www/engine/read.ts';
import { answerOf, canonicalRows, problemOf } from '../../www/engine/setup.ts';
import { checksum, encodeLink } from '../../www/model/link.ts';
import { decodeLink } from '../../www/model/read-link.ts';
import { randomRows, seeded } from '../support/random.ts';

const frozen = ['links-v1', 'links-v1-walking', 'links-v1-later'].flatMap((name) =>
  JSON.parse(readFileSync(`tests/frozen/${name}.json`, 'utf8')),
);
const signed = (board) => `v=1&board=${board}-${checksum(board)}`;

beforeAll(init);

test.each(frozen)('a version 1 link opens whole: $name', ({ fragment, puzzle, rows, settings }) => {
  const link = decodeLink(fragment);
  expect([link.setup.puzzle, canonicalRows(link.setup), link.settings]).toEqual([
    puzzle,
    rows,
    settings,
  ]);
});

test('any board goes through a link unchanged, in letters, digits and no dot', () => {
  const random = seeded(1);
  for (let round = 0; round < 400; round++) {
    const puzzle = random.pick(['ricochet', 'block', 'maze', 'lever']);
    const side = () => (round < 2 ? 1024 : 2 + random.below(40));
    const setup = readSetup(
      randomRows(random, puzzle, side(), side(), random.pick([0, 0.02, 0.3, 1])),
      puzzle,
    );
    const fragment = encodeLink(setup, { speed: '0.5' });
    expect(fragment).toMatch(/^[a-zA-Z0-9=&%-]+[a-z0-9]$/);
    const link = decodeLink(`#${fragment}`);
    expect([canonicalRows(link.setup), link.settings]).toEqual([
      canonicalRows(setup),
      { speed: '0.5' },
    ]);
  }
});

test('a figure’s settings go through a link, whatever its caption holds', () => {
  const settings = {
    view: 'moves',
    step: '6',
    move: '2',
    'step-by': 'move',
    layers: 'apart',
    caption: '벽... &board=x #1 "<b>" 100% +',
  };
  const fragment = encodeLink(readSetup('R./.G'), settings);
  expect(fragment).not.toMatch(/[.#"<> ]/);
  expect(decodeLink(fragment).settings).toEqual(settings);
});

test('a link cut anywhere is damaged', () => {
  expect(frozen).not.toHaveLength(0);
  for (const { fragment } of frozen) {
    for (let length = 0; length < fragment.length; length++) {
      expect(decodeLink(fragment.slice(0, length))).toBe('damaged');
    }
  }
});

test.each([
  ['v=2&whatever', 'newer'],
  [signed('block-1025x2-0x0x0-0x1-r0'), 'too_large'],
  [signed('block-99999999999x99999999999-0x0x0-0x1-r0'), 'too_large'],
  [`v=1&board=${'a'.repeat(10_000_000)}`, 'too_large'],
  [signed('block-2x2-0x0x0-1x1-rvvvvvvvvvvvv1'), 'damaged'],
  [signed('block-2x2-0x0x7-1x1-r4'), 'damaged'],
  [signed('block-2x2-1x1x0-0x0-r4'), 'damaged'],
  [signed('block-2x2-n-1x1-r4'), 'damaged'],
  [signed('ricochet-2x2-0x0x0-0x0-r4'), 'damaged'],
  [signed('ricochet-2x2-0x0x0-1x1-r04'), 'damaged'],
  [signed('chess-2x2-0x0x0-1x1-r4'), 'damaged'],
  [signed('lever-2x2-0x0x0-1x1-r4'), 'damaged'],
  [`${signed('block-2x2-0x0x0-1x1-r4')}&order=UUUU`, 'damaged'],
])('hostile link %# is refused', (fragment, fault) => {
  expect(decodeLink(fragment)).toBe(fault);
});

// MUTATIONS=1000000 makes a long run of it.
test('a mutated link gives a fault or a usable board, even with a checksum that fits', {
  timeout: 0,
}, () => {
  const random = seeded(2);
  let boards = 0;
  for (let round = 0; round < Number(process.env.MUTATIONS ?? 20_000); round++) {
    let board = /board=(.*)-/.exec(random.pick(frozen).fragment)[1];
    for (let edits = 1 + random.below(3); edits > 0; edits--) {
      const at = random.below(board.length);
      board =
        board.slice(0, at) +
        random.pick([...'0123456789gvnxbr-%&é', '']) +
        board.slice(at + random.below(2));
    }
    const link = decodeLink(signed(board));
    if (typeof link === 'string') continue;
    boards++;
    const { setup } = link;
    const reread = () => readSetup(canonicalRows(setup), setup.puzzle);
    if (!problemOf(setup)) expect(answerOf(reread())).toEqual(answerOf(setup));
  }
  expect(boards).toBeGreaterThan(100);
});
