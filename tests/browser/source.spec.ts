// How the page takes in code that is not quite what its own engines run.
import { PASTES } from '../support/pasted-code.ts';
import { edit, RICOCHET_JS, RICOCHET_PY } from '../support/suspect-solutions.ts';
import { expect, test } from './fixtures.ts';
import { open, pick, tab } from './helpers.ts';

const SLOW = { timeout: 90_000 };
const OURS = 'The limit is ours';

const result = (page) => page.locator('.check-result');

test.beforeEach(async ({ page, site }) => {
  await open(page, site);
  await pick(page, 'Ricochet Robot');
  await tab(page, 'Check my code').click();
});

async function check(page, source) {
  const editor = page.getByRole('textbox', { name: 'Your solution' });
  await editor.press('ControlOrMeta+A');
  await page.keyboard.insertText(source);
  await editor.press('ControlOrMeta+Enter');
}

test('JavaScript has assert, and the rest of Node is named as our limit', async ({ page }) => {
  const asserting = edit(RICOCHET_JS, 'return -1', 'assert.equal(1, "1");\nassert(false, "stuck")');
  await check(page, `import assert from 'node:assert';\n${asserting}`);
  await expect(result(page)).toContainText('AssertionError: stuck', SLOW);
  for (const [code, feature] of [
    ["require('fs').writeSync(1, 'a')", 'fs'],
    ['process.hrtime()', 'process.hrtime'],
    ["Buffer.from('a')", 'Buffer'],
  ]) {
    await check(page, `function solution() {\n  ${code};\n}`);
    await expect(result(page)).toContainText(`Line 2: This page does not have ${feature}. ${OURS}`);
  }
});

test('what an older browser lacks is named as our limit', async ({ page }) => {
  await page.route('**/check-worker.js', async (route) => {
    const worker = await (await route.fetch()).text();
    await route.fulfill({
      body: `delete Object.groupBy;${worker}`,
      contentType: 'text/javascript',
    });
  });
  await check(page, 'function solution(board) {\n  Object.groupBy(board, String);\n}');
  await expect(result(page)).toContainText(`does not have Object.groupBy. ${OURS}`, SLOW);
});

test('Python is held to the judge’s, and what the page lacks is named as ours @slow', async ({
  page,
}) => {
  test.slow();
  for (const [source, said] of [
    [edit(RICOCHET_PY, 'solution(board)', 'solution(board: List[str])'), /NameError: name 'List'/],
    [`from collections import dequeue\n${RICOCHET_PY}`, /before solution.*Line 1: ImportError/],
    [
      'def solution(b):\n    import numpy',
      /Line 2: .* numpy\. The limit is ours.*bfs-puzzle check/,
    ],
    [
      'import threading\ndef solution(b):\n    threading.Thread(target=print).start()',
      /^(?!.*cannot be read).*Line 3: That thread/s,
    ],
    ['import sys\ndef solution(b):\n    sys.stdout.buffer.write(b"a")\n    return 99', /yours 99/],
  ]) {
    await check(page, source);
    await expect(result(page)).toContainText(said, SLOW);
  }
});

test('Python from a blog runs, with notes and its own line numbers @slow', async ({ page }) => {
  const lines = ['def solution(board):', '    pass', '    return 1 // 0'];
  await check(page, PASTES['all at once'].paste(lines).join('\n'));
  await expect(result(page)).toContainText('Line 5: ZeroDivisionError', SLOW);
  await expect(result(page)).toContainText(/credit.*labels.*line numbers/s);
});
