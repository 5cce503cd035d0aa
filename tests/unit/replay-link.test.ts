import { readFileSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { compareDistances } from '../../www/check/replay/distances.ts';
import { init } from '../../www/engine/load.ts';
import { checksum } from '../../www/model/link.ts';
import { decodeLink } from '../../www/model/read-link.ts';
import { decodeRun, encodeRun } from '../../www/model/run-link.ts';
import { RunNarrator } from '../../www/model/run-narrator.ts';
import { UserSearch } from '../../www/model/user-search.ts';
import { seeded } from '../support/random.ts';

const frozen = [1, 2, '2-later', 4].flatMap((version) =>
  JSON.parse(readFileSync(`tests/frozen/run-v${version}.json`, 'utf8')),
);

beforeAll(init);

function opened({ fragment }) {
  const { setup, settings } = decodeLink(fragment);
  return { setup, text: settings.run, run: decodeRun(settings.run, setup) };
}

/** Says every moment, as playing it does. */
function sentencesOf(run) {
  const otherSearch = new UserSearch(run);
  const { timeline } = otherSearch;
  compareDistances(run);
  return Array.from({ length: timeline.lastTick + 1 }, (_, tick) => {
    const moment = timeline.momentAt(tick);
    otherSearch.marksAt(moment);
    return new RunNarrator(run, 'en').moment(timeline, moment, 'move');
  });
}

test.each(frozen)('a stored run opens whole: $name', (sample) => {
  const { run, text } = opened(sample);
  expect([run.entries.length, run.answer, run.divergence.kind]).toEqual([
    sample.entries,
    sample.answer,
    sample.kind,
  ]);
  expect(sentencesOf(run)).toContain(new RunNarrator(run, 'en').note);
  expect(run.entries.flatMap(({ count }) => count ?? [])).toEqual(sample.counts ?? []);
  expect(encodeRun(run)).toBe(text);
});

test('a changed run is refused or plays, even with a checksum that fits', () => {
  const random = seeded(3);
  let played = 0;
  for (let round = 0; round < 1500; round++) {
    const { setup, text } = opened(random.pick(frozen));
    const at = random.below(text.length - 4);
    const body = text.slice(0, at) + random.below(32).toString(32) + text.slice(at + 1, -4);
    expect(decodeRun(text.slice(0, at), setup)).toBe('damaged');
    const run = decodeRun(body + checksum(body), setup);
    if (typeof run !== 'string') played += Number(sentencesOf(run).length > 0);
  }
  expect(played).toBeGreaterThan(100);
});
