// The page and the widget in Chromium, driven by real pointer events.
import { readFileSync } from 'node:fs';
import { type Browser, chromium, type Page } from '@playwright/test';
import { serve } from '../../cli/server.ts';
import { ensureChromium } from '../../scripts/browser.ts';
import { figure, limited, printRow, printTable } from '../report.ts';
import { label, PUZZLES, type Workload, workloads } from '../workloads.ts';

declare global {
  interface Window {
    longTasks: number[];
  }
}

const VIEWPORT = { width: 1280, height: 800 };
const SAMPLES = 30;
const TERRAINS = ['open', '20% walls', 'winding maze'];

export async function browser(): Promise<void> {
  const { server, url } = await serve('dist/site', 0);
  const chrome = await chromium.launch({ executablePath: ensureChromium() });
  const opened = async (): Promise<Page> => {
    const page = await chrome.newPage({ viewport: VIEWPORT, locale: 'en-US' });
    await page.goto(url);
    await page.locator('[part=board] canvas').waitFor();
    return page;
  };
  const onEach = async (
    side: number,
    measure: (page: Page, rows: string[]) => Promise<string[]>,
  ): Promise<void> => {
    for (const workload of PUZZLES.flatMap((puzzle) => chosen(workloads(puzzle, side)))) {
      const page = await opened();
      // A Game Map board is read as one only while that puzzle is open.
      await page.locator('header .segments button').nth(PUZZLES.indexOf(workload.puzzle)).click();
      printRow(
        `${workload.puzzle}, ${label(workload)}`,
        ...(await measure(page, workload.boards[0] as string[])),
      );
      await page.close();
    }
  };
  try {
    const title = `Chromium ${chrome.version().split('.')[0]}`;
    printTable(
      `${title}: script time in ms, median (worst); limit 8`,
      'Board',
      'Edit',
      'Seek',
      'Playback frame',
    );
    await onEach(100, scriptTimes);
    printTable(
      `${title}: ms to the answer, and the longest task over 50 ms`,
      'Board',
      'Answer shown',
      'Drawing',
      'Scrubbing',
      'Playback',
    );
    await onEach(1024, longTasks);
    printTable(`${title}: the widget in a new tab; limit 100`, 'Work', 'ms, median (worst)');
    printRow('from its script arriving to its first picture', await firstPicture(chrome));
  } finally {
    await chrome.close();
    server.close();
  }
}

function chosen(all: Workload[]): Workload[] {
  return all.filter(({ name }) => TERRAINS.includes(name));
}

function spread(times: number[], limit: number): string {
  times.sort((a, b) => a - b);
  return `${limited(times[times.length >> 1] as number, limit)} (${figure(times.at(-1) as number)})`;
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

async function scriptTimes(page: Page, rows: string[]): Promise<string[]> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable');
  const scriptMs = async (): Promise<number> => {
    const { metrics } = await devtools.send('Performance.getMetrics');
    return 1000 * (metrics.find(({ name }) => name === 'ScriptDuration')?.value ?? Number.NaN);
  };
  const timed = async (selector: string): Promise<string> => {
    const times: number[] = [];
    await dragAcross(page, selector, async (move) => {
      const before = await scriptMs();
      await move();
      times.push((await scriptMs()) - before);
    });
    return spread(times, 8);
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
  return [edit, seek, spread(frames, 8)];
}

async function longTasks(page: Page, rows: string[]): Promise<string[]> {
  await page.evaluate(() => {
    window.longTasks = [];
    const observer = new PerformanceObserver((list) =>
      window.longTasks.push(...list.getEntries().map((task) => task.duration)),
    );
    observer.observe({ type: 'longtask' });
  });
  const during = async (action: () => Promise<void>): Promise<string> => {
    await page.waitForTimeout(1000);
    await page.evaluate(() => window.longTasks.splice(0));
    await action();
    await page.waitForTimeout(1000);
    const tasks = await page.evaluate(() => window.longTasks);
    return tasks.length ? limited(Math.max(...tasks), 50) : 'none';
  };
  const opening = limited(await load(page, rows), 1000);
  const drawing = await during(() => dragAcross(page, '[part=board]'));
  await load(page, rows);
  const scrubbing = await during(() => dragAcross(page, '[type=range]'));
  await page.getByLabel('More controls').click();
  await page.getByLabel('Speed').selectOption('8');
  const playback = await during(async () => {
    await playFromStart(page);
    await page.waitForTimeout(2000);
  });
  return [opening, drawing, scrubbing, playback];
}

async function firstPicture(chrome: Browser): Promise<string> {
  const times: number[] = [];
  for (let run = 0; run < 9; run++) {
    const page = await chrome.newPage({ viewport: VIEWPORT });
    await page.setContent(
      '<p>A post</p><bfs-puzzle board="...D..R/.D.G.../....D.D/D....D./..D...."></bfs-puzzle>',
    );
    await page.waitForTimeout(300);
    const time = page.evaluate(
      async (source) => {
        const start = performance.now();
        document.head.append(
          Object.assign(document.createElement('script'), { textContent: source }),
        );
        // The element has painted by the time it is ready.
        await document.querySelector('bfs-puzzle')?.ready;
        await new Promise(requestAnimationFrame);
        return performance.now() - start;
      },
      readFileSync('dist/bfs-puzzle.js', 'utf8'),
    );
    times.push(await time);
    await page.close();
  }
  return spread(times, 100);
}
