import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { find_counterexample } from '../../dist/check.js';
import { runCheck } from '../support/run-check.ts';
import {
  BLOCK_JS,
  edit,
  RICOCHET_JS,
  RIGHT,
  TOO_SLOW,
  WRONG,
} from '../support/suspect-solutions.ts';

const check = (source, puzzle, ...args) => runCheck('solution.js', source, puzzle, { args });

/** So that no board is left out on a slow machine. */
const NO_HURRY = ['--time-limit', '3600'];

describe('a wrong solution gets its board, both answers and the likely mistake @slow', () => {
  test.for(Object.entries(WRONG))('%s', async ([, { puzzle, source, says }]) => {
    const { status, stdout } = await check(source, puzzle);
    expect(status).toBe(1);
    expect(stdout).toMatch(/board: .*, right -?\d+\.\n\n( {2}[.DRG01OXSLE]+\n)+/);
    if (says) expect(stdout).toContain(says);
    else expect(stdout).not.toContain('match a solver');
  });
});

describe('a right solution is not accused @slow', () => {
  test.for(Object.entries(RIGHT))('%s', async ([, { puzzle, source }]) => {
    const { status, stdout } = await check(source, puzzle, '--budget', '100', ...NO_HURRY);
    expect(stdout).toContain('100 boards agreed. That is evidence, not a proof.');
    expect(status).toBe(0);
  });

  test('it keeps visited states in a list', async () => {
    const source = edit(
      BLOCK_JS,
      'new Set(',
      '(',
      'seen.has',
      'seen.includes',
      'seen.add',
      'seen.push',
    );
    const { status, stdout } = await check(source, 'block', '--budget', '50', ...NO_HURRY);
    expect(stdout).toContain('boards agreed');
    expect(status).toBe(0);
  });
});

test.for(Object.entries(TOO_SLOW))(
  'too slow is told apart from wrong: %s @slow',
  async ([, { puzzle, source }]) => {
    const { status, stdout, stderr } = await check(source, puzzle, '--time-limit', '1', '--json');
    expect(JSON.parse(stdout)).toEqual({
      board: expect.any(Array),
      expected: expect.any(Number),
      timed_out: true,
      divergence: expect.objectContaining({ kind: 'repeated_state' }),
      cause: expect.objectContaining({ name: expect.any(String) }),
    });
    expect(stderr).toMatch(/took .* again/);
    expect(status).toBe(1);
  },
);

test('--json prints what find_counterexample resolves to', async () => {
  const { puzzle, source } = WRONG['the swept corner is not checked'];
  const found = await find_counterexample(puzzle, new Function(`${source}; return solution`)(), {
    seed: 8,
  });
  expect(JSON.parse((await check(source, puzzle, '--json', '--seed', '8')).stdout)).toEqual({
    ...found,
    divergence: expect.objectContaining({ kind: 'illegal_move' }),
    cause: expect.objectContaining({ lines: expect.any(Array) }),
  });
  expect((await check(BLOCK_JS, 'block', '--json', '--budget', '5')).stdout).toBe('null\n');
});

test.for([
  ['function solution(board) {\n  return (;\n}', 2, 'Syntax error. Line 2'],
  ['function solution(b) {\n let a;\n let a;\n}', 2, 'Syntax error. Line 3'],
  ['function answer(board) {}', 2, 'no function named solution'],
  ['\nmissing();\nfunction solution() {}', 2, 'Line 2: ReferenceError: missing'],
  ['function solution(board) {\n\n  return board.x.y;\n}', 1, 'Line 3: TypeError'],
  ['const solution = () => process.exit(3)', 1, 'process.exit() was called'],
  ['const solution = () => [7]', 1, 'has to return a whole number'],
  [BLOCK_JS, 1, 'This looks like Moving Block'],
])('a clear message: $2', async ([source, status, message]) => {
  const result = await check(source, 'ricochet');
  expect(result.stdout + result.stderr).toContain(message);
  expect(result).toMatchObject({ status, leftBehind: [] });
});

test.for([
  ['solution.rb', [], 'must be a .js'],
  ['solution.js', ['--time-limit', 'soon'], '--time-limit'],
  ['solution.js', ['--budget', '0'], '--budget'],
  ['solution.py', [], 'Install Python 3'],
  ['solution.cpp', [], 'Install a C++ compiler'],
  ['Solution.java', [], 'Install a JDK'],
  ['Solution.kt', [], 'Install the Kotlin'],
])('%s %j is refused where nothing is installed', async ([file, args, message]) => {
  const result = await runCheck(file, RICOCHET_JS, 'ricochet', { args, env: { PATH: '' } });
  expect(result.stderr).toContain(message);
  expect(result).toMatchObject({ status: 2, stdout: '', leftBehind: [] });
});

test('a folder on PATH that has a program’s name is not taken for it', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'check-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, 'python3'));
  const { stderr } = await runCheck('solution.py', '', 'ricochet', { env: { PATH: folder } });
  expect(stderr).toContain('Install Python 3');
});

test.runIf(process.platform === 'linux')('an interrupt leaves no process and no file', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'check-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const record = join(folder, 'pids');
  const source = `function solution() {
    const child = require('child_process').spawn('sleep', ['60']);
    require('fs').appendFileSync(${JSON.stringify(record)}, ' ' + process.pid + ' ' + child.pid);
    for (;;);
  }`;
  const whileRunning = async (command) => {
    await vi.waitUntil(() => existsSync(record) && readFileSync(record, 'utf8'), {
      timeout: 30_000,
    });
    command.kill('SIGINT');
  };
  const result = await runCheck('solution.js', source, 'block', { whileRunning });
  expect(result).toMatchObject({ signal: 'SIGINT', leftBehind: [] });
  // A dead process stays listed as a zombie where nothing adopts orphans.
  const isRunning = (pid) =>
    existsSync(`/proc/${pid}`) && !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  await expect.poll(() => readFileSync(record, 'utf8').match(/\d+/g).filter(isRunning)).toEqual([]);
});

test('the served page has Python once the pyodide package is installed beside it', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'check-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync('dist/cli.js', join(folder, 'cli.mjs'));
  mkdirSync(join(folder, 'site'));
  const statusOf = async (file) => {
    const server = spawn(process.execPath, [join(folder, 'cli.mjs'), '--port', '0'], { env: {} });
    onTestFinished(() => server.kill());
    const [address] = await once(server.stdout, 'data');
    return (await fetch(`${String(address).trim()}pyodide/${file}`, { method: 'HEAD' })).status;
  };
  expect(await statusOf('pyodide.mjs')).toBe(404);
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(resolve('node_modules/pyodide'), join(folder, 'node_modules/pyodide'), 'junction');
  expect(await statusOf('pyodide.mjs')).toBe(200);
  expect(await statusOf('..%2facorn%2fpackage.json')).toBe(404);
});

test('--watch checks again at each save, and outlives a syntax error', async () => {
  const whileRunning = async (child) => {
    let said = '';
    child.stderr.on('data', (text) => {
      said += text;
    });
    for (const [index, source] of ['function solution(', RICOCHET_JS, undefined].entries()) {
      await expect
        .poll(() => said.split('saved again').length, { timeout: 60_000 })
        .toBe(index + 2);
      if (source) writeFileSync(child.spawnargs[3], source);
    }
    child.kill();
  };
  const wrong = edit(RICOCHET_JS, 'return -1', 'return 0');
  const args = ['--watch', '--budget', '50'];
  const { stdout, stderr } = await runCheck('solution.js', wrong, 'ricochet', {
    args,
    whileRunning,
  });
  expect(stdout).toMatch(/Wrong answer[\s\S]*No counterexample found/);
  expect(stderr).toContain('Syntax error');
});
