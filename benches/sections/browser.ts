// The page and the widget in Chromium, driven by real pointer events.
import { readFileSync } from 'node:fs';
import type { Browser, Page } from '@playwright/test';
import { serve } from '../../cli/server.ts';
import type { PuzzleName } from '../../www/index.ts';
import { inChromium, nameOf, TERRAINS, VIEWPORT } from '../chromium.ts';
import { median } from '../measure.ts';
import { figure, printRanges, printRow, printTable } from '../report.ts';
import { byPuzzle, workloads } from '../workloads.ts';

const SAMPLES = 30;

type Measure = (page: Page, rows: string[]) => Promise<number[]>;

/** Measures one board of each terrain, each in a new tab, so that first uses count. */
async function tabulate(
  puzzles: readonly PuzzleName[],
  side: number,
  [title, ...columns]: [string, ...string[]],
  measure: Measure,
): Promise<void> {
  const all = puzzles.flatMap((puzzle) => workloads(puzzle, side));
  const chosen = all.filter(({ name }) => TERRAINS.includes(name));
  const { server, url } = await serve('dist/site', 0);
  await inChromium(async (chrome) => {
    printTable(`The page at ${side}×${side} in ${nameOf(chrome)}: ${title}`, 'Boards', ...columns);
    await printRanges(
      chosen,
      byPuzzle,
      columns.map(() => ''),
      async ({ puzzle, boards }) => {
        const page = await chrome.newPage({
          viewport: VIEWPORT,
          locale: 'en-US',
          reducedMotion: 'reduce',
        });
        await page.goto(`${url}?puzzle=${puzzle}`);
        await page.locator('[part=board] canvas').waitFor();
        return measure(page, boards[0] as string[]).finally(() => page.close());
      },
    );
  }).finally(() => server.close());
}

export function edits(puzzles: readonly PuzzleName[]): Promise<void> {
  const columns = ['Edit, median', 'Edit, worst', 'Seek, median', 'Playback frame, median'];
  return tabulate(puzzles, 100, ['ms of script', ...columns], scriptTimes);
}

export function huge(puzzles: readonly PuzzleName[]): Promise<void> {
  const columns = ['Until the answer', 'Drawing', 'Scrubbing', 'Playing'];
  return tabulate(
    puzzles,
    1024,
    ['ms of waiting, and of processor time in the longest task', ...columns],
    longestTasks,
  );
}

export function firstPicture(): Promise<void> {
  return inChromium(async (chrome) => {
    const title = `From a script's arrival to its first picture in ${nameOf(chrome)}: ms`;
    printTable(title, 'Script', 'Median', 'Worst');
    for (const element of ['bfs-figure', 'bfs-puzzle'] as const) {
      const times: number[] = [];
      while (times.length < 15) times.push(await timeToPicture(chrome, element));
      printRow(`\`${element}.js\``, figure(median(times), 2), figure(Math.max(...times), 2));
    }
  });
}

const nextFrame = (page: Page): Promise<number> =>
  page.evaluate(() => new Promise(requestAnimationFrame));

/** Milliseconds from handing over the board to a frame with its answer. */
function load(page: Page, rows: string[]): Promise<number> {
  return page
    .locator('bfs-puzzle')
    .evaluate(async (element: HTMLElementTagNameMap['bfs-puzzle'], board) => {
      const start = performance.now();
      element.board = board;
      do await new Promise(requestAnimationFrame);
      while (!/\d/.test(element.shadowRoot?.querySelector('.answer')?.textContent ?? ''));
      await new Promise(requestAnimationFrame);
      return performance.now() - start;
    }, rows);
}

/** Drags across a part of the element, handing each move to `around`. */
async function dragAcross(
  page: Page,
  selector: string,
  around = (move: () => Promise<void>) => move(),
): Promise<void> {
  const box = await page.locator(selector).boundingBox();
  if (!box) throw new Error(`${selector} is not on the page`);
  const moveTo = (sample: number): Promise<void> =>
    page.mouse.move(box.x + box.width * (0.1 + (0.8 * sample) / SAMPLES), box.y + box.height * 0.4);
  await moveTo(0);
  await page.mouse.down();
  for (let sample = 1; sample <= SAMPLES; sample++) {
    await around(async () => {
      await moveTo(sample);
      await nextFrame(page);
    });
  }
  await page.mouse.up();
  await nextFrame(page);
}

async function playFromStart(page: Page): Promise<void> {
  await page.locator('[part=board]').press('Home');
  await page.locator('[part=board]').press('p');
}

async function scriptTimes(page: Page, rows: string[]): Promise<number[]> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable');
  const scriptMs = async (): Promise<number> => {
    const { metrics } = await devtools.send('Performance.getMetrics');
    return 1000 * (metrics.find(({ name }) => name === 'ScriptDuration')?.value ?? Number.NaN);
  };
  const timed = async (selector: string): Promise<number[]> => {
    const times: number[] = [];
    await dragAcross(page, selector, async (move) => {
      const before = await scriptMs();
      await move();
      times.push((await scriptMs()) - before);
    });
    return times;
  };
  await load(page, rows);
  const edit = await timed('[part=board]');
  await load(page, rows);
  const seek = await timed('[type=range]');
  await playFromStart(page);
  // A frame's callbacks run in the order asked for, so these two stand on either side of the page's.
  const frames = await page.evaluate(async (count) => {
    const ask = window.requestAnimationFrame;
    const times: number[] = [];
    let start = 0;
    await new Promise<void>((done) => {
      window.requestAnimationFrame = (callback) => {
        ask(() => (start = performance.now()));
        const id = ask(callback);
        ask(() => times.push(performance.now() - start) >= count && done());
        return id;
      };
    });
    window.requestAnimationFrame = ask;
    return times;
  }, 4 * SAMPLES);
  return [median(edit), Math.max(...edit), median(seek), median(frames)];
}

interface TraceEvent {
  readonly name: string;
  readonly tid: number;
  /** When it began, in µs. */
  readonly ts: number;
  /** Its thread's processor time, in µs. */
  readonly tdur?: number;
  readonly args?: { readonly name?: string };
}

/** From a trace, since the Long Tasks API shows nothing under 50 ms. */
async function longestTask(page: Page, action: () => Promise<void>): Promise<number> {
  const chrome = page.context().browser() as Browser;
  await page.waitForTimeout(1000);
  // The default categories repeat the address, and a long one would soon fill the trace.
  await chrome.startTracing(page, { categories: ['-*', 'disabled-by-default-devtools.timeline'] });
  const began = performance.now();
  await action();
  // What the page puts off, such as saving, counts too.
  await page.waitForTimeout(1000);
  const lasted = performance.now() - began;
  await nextFrame(page);
  const events: TraceEvent[] = JSON.parse(`${await chrome.stopTracing()}`).traceEvents;
  const mains = events.filter(({ args }) => args?.name === 'CrRendererMain').map(({ tid }) => tid);
  const tasks = events.filter(({ name, tid }) => name === 'RunTask' && mains.includes(tid));
  const end = tasks.reduce((last, { ts }) => Math.max(last, ts), 0);
  const start = tasks.reduce((first, { ts }) => Math.min(first, ts), end);
  if ((end - start) / 1000 < 0.9 * lasted) throw new Error('The trace misses some of the tasks.');
  return tasks.reduce((most, { tdur = 0 }) => Math.max(most, tdur), 0) / 1000;
}

async function longestTasks(page: Page, rows: string[]): Promise<number[]> {
  const opening = await load(page, rows);
  const drawing = await longestTask(page, () => dragAcross(page, '[part=board]'));
  await load(page, rows);
  const scrubbing = await longestTask(page, () => dragAcross(page, '[type=range]'));
  await page.getByLabel('More controls').click();
  await page.getByLabel('Speed').selectOption('8');
  const playing = await longestTask(page, async () => {
    await playFromStart(page);
    await page.waitForTimeout(2000);
  });
  return [opening, drawing, scrubbing, playing];
}

async function timeToPicture(chrome: Browser, tag: 'bfs-figure' | 'bfs-puzzle'): Promise<number> {
  const page = await chrome.newPage({ viewport: VIEWPORT });
  const board = '...D..R/.D.G.../....D.D/D....D./..D....';
  await page.setContent(`<p>A post</p><${tag} puzzle="ricochet" board="${board}"></${tag}>`);
  await page.waitForTimeout(300);
  const time = await page.evaluate(
    async ({ tag, source }) => {
      const start = performance.now();
      document.head.append(
        Object.assign(document.createElement('script'), { textContent: source }),
      );
      // The element has painted by the time it is ready.
      await document.querySelector<HTMLElementTagNameMap['bfs-puzzle']>(tag)?.ready;
      await new Promise(requestAnimationFrame);
      return performance.now() - start;
    },
    { tag, source: readFileSync(`dist/${tag}.js`, 'utf8') },
  );
  await page.close();
  return time;
}
