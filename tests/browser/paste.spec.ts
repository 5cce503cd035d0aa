import { expect, test } from './fixtures.ts';
import {
  BLOCK,
  button,
  clickCell,
  clipboard,
  open,
  paste,
  picker,
  RICOCHET,
  read,
  unfold,
  write,
} from './helpers.ts';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });
test.beforeEach(({ page, site }) => open(page, site));

const box = (page) => page.locator('#board-text');

test('a paste anywhere is recognised, noted and undone', async ({ page }) => {
  await page.evaluate((text) => navigator.clipboard.writeText(text), 'My board:\n000\n010\n000');
  await page.keyboard.press('Control+v');
  await expect(picker(page)).toHaveText('Moving Block');
  expect(await read(page, 'board')).toEqual(['000', '010', '000']);
  await expect(page.locator('#board-help')).toContainText('My board:');
  await page.keyboard.press('Control+z');
  expect(await read(page, 'board')).toEqual(BLOCK);
});

test('the text box takes a new board as it is typed', async ({ page }) => {
  await unfold(page, 'Board as text');
  await box(page).fill('R.\n.');
  await expect(page.getByRole('alert')).toBeVisible();
  await box(page).pressSequentially('G');
  await expect(page.getByRole('alert')).toHaveCount(0);
  expect(await read(page, 'board')).toEqual(['R.', '.G']);
});

test('several boards give a choice', async ({ page }) => {
  await paste(
    page,
    `board\tresult\n${JSON.stringify(RICOCHET)}\t7\n[".D.R","....",".G..","...D"]\t-1`,
  );
  await page.getByLabel('2 boards found').selectOption('1');
  expect(await read(page, 'answer')).toBe(-1);
});

test('an error marks its place in the interface language, and loses nothing', async ({ page }) => {
  await paste(page, '예제\r\nR...\r\n..x.\r\n...G');
  await expect(page.getByRole('alert')).toContainText(/row 2, column 3/i);
  await expect(page.locator('mark')).toHaveText('x');
  await expect(box(page)).toHaveValue('예제\nR...\n..x.\n...G');
  expect(await read(page, 'board')).toEqual(RICOCHET);
  await button(page, '한국어').click();
  await expect(page.getByRole('alert')).toContainText('2행 3열');
});

test('board text never becomes markup', async ({ page }) => {
  await paste(page, '<img src=x id=injected>\nR..\n..G');
  await paste(page, '["R..", "<img src=x id=injected>", "..G"]');
  await expect(page.getByRole('alert')).toBeVisible();
  await expect(page.locator('#injected')).toHaveCount(0);
});

test('a file is opened or dropped, in any of its encodings', async ({ page }) => {
  const cp949 = Buffer.concat([Buffer.from('bfb9c1a60a', 'hex'), Buffer.from(BLOCK.join('\n'))]);
  await unfold(page, 'Board as text');
  await page
    .getByLabel('Open a file')
    .setInputFiles({ name: 'a.txt', mimeType: 'text/plain', buffer: cp949 });
  await expect(page.locator('#board-help')).toContainText('예제');
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const data = new DataTransfer();
      data.items.add(new File([new Uint8Array(bytes)], 'b.txt'));
      return data;
    },
    [...Buffer.from('\ufeffR.\r\n.G', 'utf16le')],
  );
  await page.dispatchEvent('h1', 'drop', { dataTransfer });
  await expect.poll(() => read(page, 'board')).toEqual(['R.', '.G']);
});

test('a paste or a file past the limit is refused @slow', async ({ page }) => {
  const buffer = Buffer.alloc(17 * 2 ** 20, '.');
  await unfold(page, 'Board as text');
  await page
    .getByLabel('Open a file')
    .setInputFiles({ name: 'a.txt', mimeType: 'text/plain', buffer });
  await expect(page.getByRole('alert')).toContainText('16 MiB');
  await paste(page, `R${'.'.repeat(2000)}G`);
  await expect(page.getByRole('alert')).toContainText('1,024');
  expect(await read(page, 'board')).toEqual(RICOCHET);
});

test('every copied literal pastes back, and one outside the judge’s limits says so', async ({
  page,
}) => {
  const rows = ['00G0', '0100', 'R000', 'R010'];
  await unfold(page, 'Board as text');
  for (const language of ['json', 'python', 'javascript', 'java', 'kotlin', 'cpp']) {
    await write(page, { board: rows });
    await page.getByLabel('Copy as').selectOption(language);
    await page.locator('.drawer .copy').click();
    await write(page, { board: RICOCHET });
    await paste(page, await clipboard(page));
    expect(await read(page, 'board')).toEqual(rows);
  }
  await expect(page.getByText(/Outside the judge’s limits: a side is below 5/)).toBeVisible();
});

test('a cut-off link and a newer one each say so, and leave a usable page', async ({
  page,
  site,
}) => {
  await page.goto(page.url().slice(0, -3));
  await expect(page.getByRole('alert')).toContainText('damaged or cut off');
  await page.goto('about:blank');
  await open(page, `${site}#v=2&anything`);
  await expect(page.getByRole('alert')).toContainText('newer version');
  await clickCell(page, 0, 0);
  await expect(page.getByRole('alert')).toHaveCount(0);
  await expect(page).toHaveURL(/#v=1&/);
});
