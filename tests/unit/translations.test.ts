import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CHECKS } from '../../www/generated/checks.ts';
import { LESSONS } from '../../www/generated/lessons.ts';
import { PUZZLE_NAMES } from '../../www/generated/types.ts';
import { WORDS } from '../../www/generated/words.ts';

/** Names that Korean posts write in Latin letters too, and the button that leads to English. */
const SAME_IN_KOREAN = /^(velog|GitHub|Jekyll, Hugo|English|ko|G|)$/;
/** One only joins two other texts, and the other is empty unless a puzzle has its own. */
const hasNoWords = (path) => path === '.tried' || path === '.apart';

function leaves(table, path = '') {
  if (typeof table !== 'object') return [[path, table]];
  return Object.entries(table).flatMap(([key, value]) => leaves(value, `${path}.${key}`));
}

const files = readdirSync('www/i18n').filter((file) => file !== 'lang.ts');

function expectTranslated({ en, ko }) {
  const shape = (table) =>
    leaves(table)
      .map(([path, value]) => `${path}: ${typeof value}`)
      .sort();
  expect(shape(ko)).toEqual(shape(en));
  const untranslated = leaves(ko).filter(
    ([path, value]) =>
      value !== String &&
      !hasNoWords(path) &&
      !/[가-힣]/.test(value) &&
      !SAME_IN_KOREAN.test(value),
  );
  expect(untranslated).toEqual([]);
}

test.each(files)('%s has Korean for every English text', async (file) => {
  const exported = Object.values(await import(`../../www/i18n/${file.replace('.ts', '')}.ts`));
  expectTranslated(exported.find((value) => value.en));
});

test.each(PUZZLE_NAMES)('%s has Korean for every English text', (puzzle) => {
  const { rule, states, presets, ladder = [] } = LESSONS[puzzle];
  const texts = [...presets, ...ladder].flatMap(({ title, idea }) => [title, idea ?? []].flat());
  [WORDS[puzzle], CHECKS[puzzle]?.mistakes ?? { en: {}, ko: {} }, rule, states, ...texts].forEach(
    expectTranslated,
  );
});
