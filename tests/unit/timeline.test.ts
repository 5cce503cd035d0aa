// The player, the scene and the narration on a timeline that is not the right search.
import { beforeAll, expect, test } from 'vitest';
import { Entries } from '../../www/engine/entries.ts';
import { init } from '../../www/engine/load.ts';
import { attemptsFrom } from '../../www/engine/moves.ts';
import { readSetup } from '../../www/engine/read.ts';
import { samePiece } from '../../www/engine/spec.ts';
import { Narrator } from '../../www/model/narrate.ts';
import { Changes } from '../../www/model/owner.ts';
import { Player } from '../../www/model/player.ts';
import { drawRobot } from '../../www/scene/board.ts';
import { PALETTES } from '../../www/scene/palette.ts';
import { drawSearch } from '../../www/scene/search.ts';
import { Sheet } from '../../www/scene/sheet.ts';

beforeAll(init);

/** A search with a stack, recorded moment by moment. Its steps differ in length. */
function depthFirst(setup) {
  const [pieces, parents, depths, stack] = [[setup.start], [-1], [0], [0]];
  const [moments, stepTicks] = [[], [0]];
  const record = (current, tried) => {
    const waiting = stack.toReversed();
    const queue = {
      length: waiting.length,
      at: (i) => waiting[i],
      includes: (it) => waiting.includes(it),
    };
    moments.push({ tick: moments.length, current, visited: pieces.length, queue, tried });
  };
  const entryOf = (piece) => pieces.findIndex((own) => samePiece(own, piece));
  record(-1, []);
  while (stack.length) {
    const [current, tried] = [stack.pop(), []];
    record(current, []);
    for (const attempt of attemptsFrom(setup, 'RDLU', pieces[current])) {
      if (attempt.refusal || entryOf(attempt.to) >= 0) continue;
      stack.push(pieces.push(attempt.to) - 1);
      parents.push(current);
      depths.push(depths[current] + 1);
      tried.push({ attempt, entry: pieces.length - 1, is_new: true });
      record(current, [...tried]);
    }
    stepTicks.push(moments.length - 1);
  }
  const entries = new Entries();
  entries.growTo(pieces.length);
  entries.rows.set(pieces.map(({ cell }) => cell.row));
  entries.cols.set(pieces.map(({ cell }) => cell.col));
  entries.parents.set(parents);
  const lastTick = moments.length - 1;
  const stepAt = (tick) => stepTicks.findLastIndex((end) => end <= tick);
  return {
    ...{ setup, entries, entryOf, stepAt, lastTick, isComplete: true, depthSteps: [0] },
    steps: stepTicks.length - 1,
    depth: (entry) => depths[entry],
    tickOf: (step) => stepTicks[step] ?? lastTick + 1,
    momentAt(wanted) {
      const tick = Math.min(wanted, lastTick);
      return { ...moments[tick], step: stepAt(tick), ended: tick === lastTick };
    },
  };
}

function playerOn(timeline, grain) {
  const player = new Player(new Changes());
  player.follow(timeline);
  player.setGrain(grain);
  return player;
}

test('it is stepped through, forwards and back, and narrated', () => {
  const timeline = depthFirst(readSetup('R../.G./...'));
  const narrator = new Narrator(timeline.setup, 'en', 0);
  const player = playerOn(timeline, 'move');
  const after = (count) => {
    player.stepBy(count);
    return narrator.moment(timeline, player.state.moment, player.state.grain);
  };
  expect(after(2)).toBe('(0, 0) slides right and stops at (0, 2): new, distance 1.');
  expect(after(2)).toBe('(2, 0), at distance 1, leaves the front of the queue.');
  player.setGrain('dequeue');
  expect(after(1)).toBe('(2, 2), at distance 2, leaves the queue and finds nothing new.');
  expect(after(-2)).toContain('(0, 0), at distance 0, leaves the queue and adds 2 new states');
});

test('it plays to its end and stops', () => {
  const player = playerOn(depthFirst(readSetup('R../.G./...')), 'dequeue');
  player.play();
  const steps = new Set();
  for (let frame = 0; frame < 1000 && player.needsFrames; frame++) {
    steps.add(player.state.moment.step);
    player.elapse(100);
  }
  expect([...steps]).toEqual([0, 1, 2, 3, 4]);
  expect(player.state).toMatchObject({ isPlaying: false, moment: { ended: true } });
});

test('its own queue is what is drawn as waiting', () => {
  const timeline = depthFirst(readSetup('R../.G./...'));
  // (0, 2) entered before the two states that have left since.
  const shot = { moment: timeline.momentAt(timeline.tickOf(3)), grain: 'dequeue' };
  const large = new Sheet(timeline.setup, PALETTES.light, { px: 60, isSearch: true });
  drawSearch(large, timeline, shot);
  const rings = large.shapes.filter(({ dash }) => dash);
  expect(rings.map(({ d }) => d.slice(0, 8))).toEqual(['M2.5 0.8']);

  const small = new Sheet(timeline.setup, PALETTES.light, { px: 4, isSearch: true });
  drawSearch(small, timeline, shot);
  const pixels = [...small.shapes[0].pixels].map((pixel) => pixel & 0xff);
  const accent = Number.parseInt(PALETTES.light.accent.slice(1, 3), 16);
  expect(pixels.flatMap((red, cell) => (red === accent ? [cell] : []))).toEqual([2]);
});

test.each([30, 60])('a long count stays on an upright robot, at %i px a cell', (px) => {
  const setup = readSetup('R0/R0/00');
  const sheet = new Sheet(setup, PALETTES.light, { px, isSearch: true });
  drawRobot(sheet, sheet.ends(setup.start), '206');
  const widths = sheet.shapes
    .filter(({ d }) => d)
    .map(({ d }) => {
      const [, from, to, radius] = /^M(\S+) .*?L(\S+) .*?A(\S+)/.exec(d).map(Number);
      return Math.abs(to - from) + 2 * radius;
    });
  // A digit is about 0.6 of its size wide.
  expect(Math.max(...widths)).toBeGreaterThan(3 * 0.6 * sheet.shapes.at(-1).size);
});
