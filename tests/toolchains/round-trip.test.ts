// Java, C++ and Kotlin from the page to a real compiler and back.
import { readdirSync, readFileSync } from 'node:fs';
import { chromium, expect as expectShown } from '@playwright/test';
import { afterAll, describe, expect, test } from 'vitest';
import { serve } from '../../cli/server.ts';
import { findChromium } from '../../scripts/browser.ts';
import { PUZZLES, paste, pick, read, write } from '../browser/helpers.ts';
import { runAtJudge } from '../support/judge.ts';
import { edit } from '../support/suspect-solutions.ts';

const EXTENSIONS = { java: '.java', cpp: '.cpp', kotlin: '.kt' };
const CRASHES = {
  java: ['int[] none = {}; none[1]++;', /ArrayIndexOutOfBounds/],
  cpp: ['*(volatile char*)0 = 1;', /SIGSEGV \(a segmentation fault/],
  kotlin: ['IntArray(0)[1]++;', /ArrayIndexOutOfBounds/],
};

const ENDLESS = {
  java: 'while ("".isEmpty()) {}',
  cpp: 'while (true) {}',
  kotlin: 'while ("".isEmpty()) {}',
};

const browser = await chromium.launch({ executablePath: findChromium() });
const site = await serve('dist/site', 0);
afterAll(async () => {
  await browser.close();
  site.server.close();
});

const specimen = (puzzle, language) => {
  const file = readdirSync(`tests/solutions/${puzzle}`).find((it) =>
    it.endsWith(EXTENSIONS[language]),
  );
  return readFileSync(`tests/solutions/${puzzle}/${file}`, 'utf8');
};

/** Puts a statement after the first line of the search's loop, and gives that line. */
function inLoop(source, statement) {
  const lines = source.split('\n');
  const at = lines.findIndex((line) => /while \(.*([eE]mpty|size\(\)|tail)/.test(line)) + 1;
  return [lines.toSpliced(at + 1, 0, statement).join('\n'), at + 2];
}

async function onPage(puzzle, source, use) {
  const context = await browser.newContext({
    locale: 'en-US',
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  const [page, errors] = [await context.newPage(), []];
  page.on('pageerror', (error) => errors.push(error));
  try {
    await page.goto(site.url);
    await pick(page, PUZZLES[puzzle]);
    await page.getByRole('tab', { name: 'Check my code' }).click();
    await page.locator('.cm-editor').waitFor();
    await paste(page, source);
    // The clipboard is the machine's, and tests run side by side.
    const copy = async (name = 'Copy the test program') => {
      const copied = page.evaluate(
        () =>
          new Promise((done) =>
            Object.assign(navigator.clipboard, {
              write: async ([item]) => done(await (await item.getType('text/plain')).text()),
            }),
          ),
      );
      await page.getByRole('button', { name }).click();
      return copied;
    };
    const result = page.locator('.check-result');
    await use({ page, copy, result, output: page.getByLabel('Its output') });
    expect(errors).toEqual([]);
  } finally {
    await context.close();
  }
}

/** The wrong step is told under the board, and the rest in the result. */
function says(result, hasText) {
  const said = result.or(result.page().locator('.sentence')).filter({ hasText });
  return expectShown(said.first()).toBeVisible({ timeout: 30_000 });
}

/** Pastes a program's output. On a busy machine it takes further trips to run every board. */
async function pasteRuns({ page, copy, output }, program, run) {
  for (let next = program; next; ) {
    const { text, printed } = await run(next);
    expect(printed, text).toMatch(/^\[\[bfs-puzzle.{1,980}\]\]\n$/);
    await output.fill(text);
    // The output is read in the task that receives it, since the parser has been loaded.
    await page.evaluate(() => new Promise(requestAnimationFrame));
    const goesOn = await page.getByText('goes on with the boards that are left').isVisible();
    next = goesOn && (await copy('Copy the next test program'));
  }
}

function trip(language, puzzle, source, expected, way) {
  return onPage(puzzle, source, async (parts) => {
    const program = await parts.copy();
    expect(Buffer.byteLength(program) - Buffer.byteLength(source)).toBeLessThanOrEqual(64_000);
    await pasteRuns(parts, program, (it) => runAtJudge(language, puzzle, it, way));
    for (const words of expected) await says(parts.result, words);
  });
}

describe.concurrent.for(
  Object.keys(EXTENSIONS).flatMap((language) =>
    Object.keys(PUZZLES).map((puzzle) => [language, puzzle]),
  ),
)('%s, %s', ([language, puzzle]) => {
  const right = specimen(puzzle, language);

  test('a right solution agrees', () =>
    trip(
      language,
      puzzle,
      right,
      ['No counterexample found'],
      puzzle === 'maze' ? 'ide' : 'judge',
    ));

  test('a wrong one has its first wrong step', () => {
    const wrong =
      puzzle === 'ricochet'
        ? edit(
            right,
            "!= 'D'",
            language === 'java' ? "!= 'D' && board[x].charAt(y) != 'G'" : "== '.'",
          )
        : right.replace(
            /(?<=[({ ])-1(?=[,;)}])/,
            language === 'java' && puzzle === 'block' ? '1' : '0',
          );
    return trip(language, puzzle, wrong, ['Wrong answer', /never queued|in the queue, but/]);
  });

  test('a crash has its line', () => {
    const [source, line] = inLoop(right, CRASHES[language][0]);
    return trip(language, puzzle, source, ['Runtime error', `Line ${line}:`, CRASHES[language][1]]);
  });

  test('an endless loop is reported', () => {
    const [source] = inLoop(right, ENDLESS[language]);
    return trip(language, puzzle, source, ['Too slow']);
  });
});

describe.concurrent('the program', () => {
  const unmarked = edit(specimen('ricochet', 'cpp'), 'seen[r][c] = true;', '');

  test.for(['ide', 'one file', 'no fork'])('in C++ names a repeated state: %s', (way) =>
    trip('cpp', 'ricochet', unmarked, [/Too slow|Out of memory/, /took \(\d, \d\) again/], way),
  );

  test('without fork has fresh globals too', () =>
    trip('cpp', 'maze', specimen('maze', 'cpp'), ['No counterexample found'], 'no fork'));

  test('compiles where there is no bits/stdc++.h', () => {
    const source = specimen('lever', 'cpp').replace(
      /(#include.*\n)+/,
      '#include <bits/stdc++.h>\n',
    );
    return onPage('lever', source, async (parts) => {
      await pasteRuns(parts, await parts.copy(), (it) =>
        runAtJudge('cpp', 'lever', it.replaceAll('bits/stdc++.h', 'bits/absent.h')),
      );
      await says(parts.result, 'No counterexample found');
    });
  });

  test('has fresh static fields, and hides what is printed', () => {
    const kept = readFileSync('tests/solutions/maze/static-fields-packed-integer.java', 'utf8');
    return trip('java', 'maze', inLoop(kept, 'System.out.println("here");')[0], [
      'No counterexample found',
    ]);
  });

  test('catches cells that are marked in place of placements', () => {
    const source = edit(
      specimen('block', 'java'),
      'visited[r][c][k] = true;',
      'visited[r][c][k] = visited[r + k][c + 1 - k][k] = true;',
    ).replace('visited[r][c][k])', 'visited[r][c][k] && visited[r + k][c + 1 - k][k])');
    return trip('java', 'block', source, ['Wrong answer', 'never queued']);
  });

  test('runs the last of two attempts, and says so', () =>
    trip('java', 'ricochet', readFileSync('tests/cases/solutions/TwoAttempts.java', 'utf8'), [
      'No counterexample found',
      'solution, on line 6',
    ]));

  test('is told from output that is cut, foreign or no output, and survives a reload', () => {
    const source = edit(specimen('ricochet', 'java'), 'return -1', 'return 0');
    return onPage('ricochet', source, async ({ page, copy, result, output }) => {
      const program = await copy();
      const { text, printed } = await runAtJudge('java', 'ricochet', program);
      const alert = page.locator('.check-trip [role=alert]');
      for (const [pasted, words] of [
        [printed.slice(0, -20), 'cut off'],
        [printed.replace(/(.{60})./, '$1'), 'cut off'],
        [program, 'the test program itself'],
        ['7', 'no output'],
        ["Solution.java:3: error: ';' expected", 'from the compiler'],
      ]) {
        await output.fill(pasted);
        await says(alert, words);
      }
      await output.fill(
        (await runAtJudge('java', 'ricochet', await copy('Copy it without the recording'))).text,
      );
      await says(result, 'yours 0, right -1');

      await page.reload();
      await page.locator('.cm-editor').waitFor();
      await paste(page, text.replace(/.{70}/g, '$&\r\n'));
      await says(result, 'The search is right');
      await expectShown(page.locator('.line-wrong')).toContainText('return 0');

      await page.locator('.cm-content').pressSequentially('// more');
      await output.fill(text);
      await says(alert, 'other code');
    });
  });

  test('has a further trip for the boards that it had no time for', () => {
    const source = `#include <thread>\n${specimen('ricochet', 'cpp')}`.replace(
      /int solution\(.*\{/,
      '$& std::this_thread::sleep_for(std::chrono::milliseconds(4));',
    );
    return onPage('ricochet', source, async (parts) => {
      let trips = 0;
      await pasteRuns(parts, await parts.copy(), (it) => {
        trips++;
        return runAtJudge('cpp', 'ricochet', it);
      });
      expect(trips).toBeGreaterThan(1);
      await says(parts.result, 'No counterexample found');
    });
  });

  test('has a second trip for a large board, which the next version meets first', () => {
    const source = edit(
      specimen('maze', 'java'),
      'while (head < tail)',
      'while (head < tail && head < 150)',
    );
    return onPage('maze', source, async ({ page, copy, result, output }) => {
      const cells = () =>
        page
          .locator('bfs-puzzle')
          .first()
          .evaluate(({ board }) => board.join('').length);
      await output.fill((await runAtJudge('java', 'maze', await copy())).text);
      await says(result, 'Wrong answer');
      const before = await cells();
      await output.fill(
        (await runAtJudge('java', 'maze', await copy('Copy the next test program'))).text,
      );
      await expectShown.poll(cells).toBeLessThan(before);

      const rows = await read(page, 'board');
      await paste(page, edit(source, 'head < 150', 'head < 3'));
      const { text } = await runAtJudge('java', 'maze', await copy());
      await write(page, { board: ['11', '11'] });
      await page.reload();
      await output.fill(text);
      await expectShown.poll(() => read(page, 'board')).toEqual(rows);
    });
  });
});
