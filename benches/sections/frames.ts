// What a frame of playback costs on the largest board, beside another build if `AGAINST` names its folder.
import { join } from 'node:path';
import type { Browser } from '@playwright/test';
import type { PuzzleName } from '../../www/index.ts';
import { inChromium, nameOf, TERRAINS, VIEWPORT } from '../chromium.ts';
import { printRanges, printTable } from '../report.ts';
import { byPuzzle, type Workload, workloads } from '../workloads.ts';

const FRAMES = 60;
/** Where in the search the playing begins. */
const SHARES = [0.1, 0.4, 0.7];

type Widget = HTMLElementTagNameMap['bfs-puzzle'];

/** The milliseconds of the page's thread for each frame: script, layout and painting. */
async function frameMs(
  chrome: Browser,
  build: string,
  { puzzle, boards }: Workload,
): Promise<number> {
  const page = await chrome.newPage({ viewport: VIEWPORT });
  await page.setContent(`<!doctype html><bfs-puzzle puzzle="${puzzle}" mode="edit"></bfs-puzzle>`);
  await page.addScriptTag({ path: join(build, 'bfs-puzzle.js') });
  const widget = page.locator('bfs-puzzle');
  await widget.evaluate(async (element: Widget, board) => {
    await element.ready;
    element.board = board;
  }, boards[0] as string[]);
  await page.locator('.answer').filter({ hasText: /\d/ }).waitFor();
  const steps = Number(await page.locator('[type=range]').getAttribute('max'));
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const usedMs = async (): Promise<number> => {
    const { metrics } = await devtools.send('Performance.getMetrics');
    return 1000 * (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? Number.NaN);
  };
  const play = (frames: number): Promise<void> =>
    widget.evaluate(async (element: Widget, count) => {
      element.play();
      for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
      element.pause();
    }, frames);
  let total = 0;
  for (const share of SHARES) {
    await widget.evaluate(
      (element: Widget, step) => Object.assign(element, { step }).step,
      Math.floor(share * steps),
    );
    // The jump is no frame of playback.
    await play(10);
    const before = await usedMs();
    await play(FRAMES);
    total += (await usedMs()) - before;
  }
  await page.close();
  return total / (FRAMES * SHARES.length);
}

export function frames(puzzles: readonly PuzzleName[]): Promise<void> {
  const other = process.env.AGAINST;
  const all = puzzles.flatMap((puzzle) => workloads(puzzle, 1024));
  const chosen = all.filter(({ name }) => TERRAINS.includes(name));
  return inChromium(async (chrome) => {
    const title = `A frame of playback at 1024×1024 in ${nameOf(chrome)}: ms of processor time`;
    printTable(title, 'Boards', 'This build', 'The other', 'Ratio');
    await printRanges(chosen, byPuzzle, ['', '', '×'], async (workload) => {
      const ours = await frameMs(chrome, 'dist', workload);
      const theirs = other ? await frameMs(chrome, other, workload) : Number.NaN;
      return [ours, theirs, theirs / ours];
    });
  });
}
