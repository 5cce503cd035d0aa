import { mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { digest, stamp } from '../../scripts/build/stamp.ts';

const CHANGES = {
  'a source is edited': (at) => writeFileSync(at('in/deep/a'), 'other'),
  'a source is added': (at) => writeFileSync(at('in/b'), ''),
  'a source is renamed': (at) => renameSync(at('in/deep/a'), at('in/deep/b')),
  'an output is edited': (at) => writeFileSync(at('out'), 'other'),
  'an output is removed': (at) => rmSync(at('out')),
};

test.for(Object.entries(CHANGES))('a step is done again when %s', ([, change], context) => {
  const folder = mkdtempSync(join(tmpdir(), 'bfs-puzzle-stamp-'));
  context.onTestFinished(() => rmSync(folder, { recursive: true }));
  const at = (name) => join(folder, name);
  const step = () => stamp(at('stamps/step'), digest([at('in')]), [at('out')]);
  mkdirSync(at('in/deep'), { recursive: true });
  writeFileSync(at('in/deep/a'), 'source');

  const first = step();
  expect(first.isFresh).toBe(false);
  writeFileSync(at('out'), 'built');
  first.save();
  expect(step().isFresh).toBe(true);
  change(at);
  expect(step().isFresh).toBe(false);
});
