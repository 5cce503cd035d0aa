import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';

/** Names that Korean posts write in Latin letters too, and the button that leads to English. */
const SAME_IN_KOREAN = /^(velog|GitHub|Jekyll, Hugo|English|100×100|)$/;

function leaves(table, path = '') {
  if (typeof table !== 'object') return [[path, table]];
  return Object.entries(table).flatMap(([key, value]) => leaves(value, `${path}.${key}`));
}

const files = readdirSync('www/i18n').filter((file) => file !== 'lang.ts');

test.each(files)('%s has Korean for every English text', async (file) => {
  const exported = Object.values(await import(`../../www/i18n/${file.replace('.ts', '')}.ts`));
  const { en, ko } = exported.find((value) => value.en);
  const shape = (table) =>
    leaves(table)
      .map(([path, value]) => `${path}: ${typeof value}`)
      .sort();
  expect(shape(ko)).toEqual(shape(en));
  const untranslated = leaves(ko).filter(
    ([, value]) => !/[가-힣]/.test(value) && !SAME_IN_KOREAN.test(value),
  );
  expect(untranslated).toEqual([]);
});
