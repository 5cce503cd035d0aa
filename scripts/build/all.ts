// The steps of the build, each as soon as what it needs is there.
import { rmSync } from 'node:fs';
import { buildChecker } from './check.ts';
import { listLanguages } from './languages.ts';
import { writeNotices } from './notices.ts';
import { buildPackage } from './package.ts';
import { announce } from './progress.ts';
import { listPuzzles } from './puzzles.ts';
import { buildSite } from './site.ts';
import { buildBundles, writeTypes } from './wasm.ts';
import { buildWidget } from './widget.ts';

/** `onPage` is called once the page can be opened. What it loads on demand is still to come. */
export async function buildAll(onPage: () => void): Promise<void> {
  const bundles = buildBundles();
  await writeTypes();
  await listPuzzles();
  await listLanguages();

  await Promise.all([bundles.full, bundles.decode]);
  announce('Bundling the site');
  rmSync('dist', { recursive: true, force: true });
  await buildSite();
  onPage();

  await Promise.all([bundles.widget, bundles.figure]);
  announce('Bundling the scripts for posts');
  await buildWidget();

  await Promise.all(Object.values(bundles));
  announce('Bundling the checker, the package and the command');
  await Promise.all([buildPackage(), buildChecker()]);
  writeNotices();
  announce('Built');
}
