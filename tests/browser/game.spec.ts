// What is round a game: new puzzles, wins, levels, today's puzzle and sharing a result.
import { readFileSync } from 'node:fs';
import { init, shortest_path } from '../../dist/index.js';
import { expect, test } from './fixtures.ts';
import {
  button,
  clipboard,
  newTab,
  open,
  PUZZLES,
  pick,
  press,
  read,
  reload,
  sentence,
  tab,
} from './helpers.ts';

const frozen = (name) => JSON.parse(readFileSync(`tests/frozen/${name}.json`, 'utf8'));
const DAILY = frozen('daily-v1');
const KEY = 'bfs-puzzle.v2.results';
const BEST = 'Down Left Down Right Down Left Up';
const SPOILERS = '.answer, .queue, .tables, [type=range]';

test.use({ permissions: ['clipboard-read', 'clipboard-write'], timezoneId: 'Asia/Seoul' });
test.beforeAll(() => init());

const heading = (page) => page.locator('.game-heading');
const won = (page) => page.locator('.won p');
const streak = (page) => page.locator('.today b');
const week = (page) => page.locator('.week .stars');
const levels = (page) => page.locator('.levels button');
const share = (page) => page.getByRole('button', { name: 'Share my result' });
const setDate = (page, date, time = '12:00') => page.clock.setFixedTime(`${date}T${time}+09:00`);

async function start(page, site, date = '2027-01-04') {
  await setDate(page, date);
  await open(page, site);
  await tab(page, 'Solve it yourself').click();
}

async function solve(page) {
  const { moves } = shortest_path(await read(page, 'board'));
  await press(page, moves.map((move) => move[0].toUpperCase() + move.slice(1)).join(' '));
  await won(page).waitFor();
}

async function winToday(page) {
  await button(page, 'Today’s puzzle').click();
  await solve(page);
}

async function expectFreshGame(page) {
  await expect(tab(page, 'Solve it yourself')).toHaveAttribute('aria-selected', 'true');
  await expect(page.getByText('Moves: 0')).toBeVisible();
  await expect(page.getByText(/Shortest|Best: /)).toHaveCount(0);
  await expect(page.locator(SPOILERS)).toHaveCount(0);
}

/** From now on, notes whether the element ever shows a search of any board but `except`. */
function watchForSpoilers([selector, except]) {
  const look = () => {
    const element = document.querySelector('bfs-puzzle');
    if (element?.shadowRoot?.querySelector(selector) && `${element.board}` !== except)
      window.spoiled = true;
    requestAnimationFrame(look);
  };
  look();
}

test('"New puzzle" starts a game, and no frame shows its answer', async ({ page, site }) => {
  await open(page, site);
  await page.evaluate(watchForSpoilers, [SPOILERS, `${await read(page, 'board')}`]);
  await button(page, 'New puzzle').click();
  await expectFreshGame(page);
  await solve(page);
  expect(await page.evaluate(() => window.spoiled)).toBeUndefined();
});

test('a win offers the shortest way, the search and the next puzzle', async ({ page, site }) => {
  await start(page, site);
  await press(page, BEST);
  await expect(won(page)).toHaveText('★★★You reached G in 7 moves: the best possible!');
  await button(page, 'Show me the shortest').click();
  await expect(sentence(page)).toHaveText('1/7. (0, 6) slides down and stops at (1, 6).');
  await button(page, 'Back to the game').click();
  await button(page, 'Watch the search solve it').click();
  await expect(sentence(page)).toContainText('leaves the queue');
  await button(page, 'Next puzzle').click();
  await expectFreshGame(page);
  expect(await read(page, 'board')).toHaveLength(7);
});

test('the levels lead on to each other, and each keeps its best result', async ({ page, site }) => {
  await start(page, site);
  const first = levels(page).first();
  await first.click();
  await expect(heading(page)).toHaveText(
    '1. Stop against a wall Only a wall or the edge stops the robot.',
  );
  for (const [keys, stars] of [
    ['Down Up Down Up Right Down', '★☆☆'],
    ['r Right Down', '★★★'],
    ['r Down Up Right Down', '★★★'],
  ]) {
    await press(page, keys);
    await expect(first.locator('.stars')).toHaveText(stars);
  }
  for (let level = 1; level < 5; level++) {
    await button(page, 'Next puzzle').click();
    await expect(levels(page).nth(level)).toHaveAttribute('aria-current', 'true');
    await solve(page);
  }
  await button(page, 'Next puzzle').click();
  await expect(heading(page)).toContainText('Free play');
  await reload(page);
  await expect(levels(page).locator('.stars')).toHaveText(Array(5).fill('★★★'));
});

test.describe('today’s puzzle', () => {
  test('is the frozen board of the reader’s own date, for each puzzle', async ({ page, site }) => {
    await start(page, site);
    // In UTC it is still the day before.
    await setDate(page, '2027-01-06', '00:30');
    for (const [puzzle, name] of Object.entries(PUZZLES)) {
      await pick(page, name);
      await button(page, 'Try today’s →').click();
      await expectFreshGame(page);
      await expect(heading(page)).toHaveText('Puzzle of 2027-01-06');
      expect((await read(page, 'board')).join('/')).toBe(DAILY[puzzle]['2027-01-06']);
    }
    await expect(page.locator('.week [aria-current]')).toContainText('Wed');
  });

  test('keeps a streak over days and reloads, counts past midnight, and ends at a gap', async ({
    page,
    site,
  }) => {
    await start(page, site);
    await expect(streak(page)).toHaveText('Streak: 0 days');
    await winToday(page);
    await setDate(page, '2027-01-05');
    await reload(page);
    await expect(streak(page)).toHaveText('Streak: 1 day');
    await button(page, 'Today’s puzzle').click();
    await setDate(page, '2027-01-06', '00:05');
    await solve(page);
    await winToday(page);
    await expect(streak(page)).toHaveText('Streak: 3 days');
    await setDate(page, '2027-01-08');
    await reload(page);
    await expect(streak(page)).toHaveText('Streak: 0 days');
    await expect(week(page)).toHaveText([...Array(3).fill('★★★'), ...Array(4).fill('☆☆☆')]);
  });

  test('loses a star for a hint, which neither a reload nor a second win gives back', async ({
    page,
    site,
  }) => {
    await start(page, site);
    await button(page, 'Today’s puzzle').click();
    await button(page, 'Hint').click();
    await reload(page);
    await solve(page);
    await expect(week(page).first()).toHaveText('★★☆');
    await expect(won(page)).toContainText('★★☆');
    await button(page, 'Restart').click();
    await solve(page);
    await expect(week(page).first()).toHaveText('★★☆');
  });

  test('is shared by two tabs, and neither loses the other’s result', async ({ page, site }) => {
    await start(page, site);
    const other = await newTab(page, site);
    await winToday(page);
    await expect(streak(other)).toHaveText('Streak: 1 day');
    await levels(other).first().click();
    await solve(other);
    await reload(page);
    await expect(page.locator('#side .stars:not(.none)')).toHaveCount(2);
  });
});

test('results of version 1 open whole, and damaged ones are set aside', async ({ page, site }) => {
  const { localStorage: items, opens } = frozen('results-v1');
  const store = (text) => page.evaluate((pair) => localStorage.setItem(...pair), [KEY, text]);
  await start(page, site, opens.date);
  await store(items[KEY]);
  await reload(page);
  await expect(streak(page)).toHaveText(`Streak: ${opens.streak} days`);
  await expect(week(page)).toHaveText(opens.week);
  await expect(levels(page).locator('.stars')).toHaveText(opens.levels);

  await store(items[KEY].slice(0, -9));
  await reload(page);
  await expect(page.locator('.warning')).toContainText('set aside');
  await winToday(page);
  await reload(page);
  await expect(page.locator('.warning')).toBeHidden();
  await expect(streak(page)).toHaveText('Streak: 1 day');
});

test.describe('a shared result', () => {
  test('has no route and no length, and its link challenges a friend', async ({
    page,
    site,
    browser,
  }) => {
    await page.addInitScript(() => delete Navigator.prototype.share);
    await start(page, site);
    await press(page, `Left Right ${BEST}`);
    await share(page).click();
    await expect(share(page)).toContainText('Copied');
    const [title, outcome, link, ...rest] = (await clipboard(page)).split('\n');
    expect([title, outcome, rest]).toEqual([
      'bfs-puzzle · Ricochet Robot',
      '★★☆ 2 moves over the best',
      [],
    ]);
    const { hash } = new URL(link);
    expect([...new URLSearchParams(hash.slice(1)).keys()].sort()).toEqual([
      'beat',
      'board',
      'mode',
      'v',
    ]);

    const friend = await browser.newPage();
    await friend.addInitScript(watchForSpoilers, [SPOILERS]);
    await open(friend, site + hash);
    await expectFreshGame(friend);
    await expect(heading(friend)).toContainText('Your friend was 2 moves over the best.');
    expect(await read(friend, 'board')).toEqual(await read(page, 'board'));
    expect(await friend.evaluate(() => window.spoiled)).toBeUndefined();
    await friend.close();
  });

  test('goes to the share sheet, and is copied only if that fails', async ({ page, site }) => {
    await start(page, site);
    await page.evaluate(async () => {
      const outcomes = [undefined, 'AbortError', 'NotAllowedError'];
      window.shared = [];
      navigator.share = async (data) => {
        const name = outcomes[window.shared.push(data) - 1];
        if (name) throw new DOMException('', name);
      };
      await navigator.clipboard.writeText('untouched');
    });
    await winToday(page);
    await share(page).click();
    await share(page).click();
    expect(await clipboard(page)).toBe('untouched');
    const [{ text, url }] = await page.evaluate(() => window.shared);
    expect(text).toBe('bfs-puzzle · Ricochet Robot · Puzzle of 2027-01-04\n★★★ the best possible');
    await share(page).click();
    await expect.poll(() => clipboard(page)).toBe(`${text}\n${url}`);
  });
});
