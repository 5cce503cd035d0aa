import { checkBudgets } from './build/budgets.ts';
import { ALL_SOURCES } from './build/sources.ts';
import { digest, stamp } from './build/stamp.ts';

const sources = `${digest(ALL_SOURCES)} ${process.env.SITE_URL ?? ''}`;
const { isFresh, save } = stamp('build/dist.stamp', sources, ['dist', 'www/generated']);
if (!isFresh) {
  // Only now, since the tools take a while to load.
  const { buildAll } = await import('./build/all.ts');
  await buildAll(() => process.send?.('page'));
  save();
}
// Sizes vary with the version of Rust, which is no reason to keep anyone from the page.
if (!process.argv.includes('--any-size')) checkBudgets();
