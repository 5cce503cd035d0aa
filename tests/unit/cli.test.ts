import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { get, type Server } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { serve } from '../../cli/server.ts';
import { version } from '../../package.json';

const folder = mkdtempSync(join(tmpdir(), 'bfs-puzzle-cli-'));
const site = join(folder, 'site');
// A copy of the command, so that it serves the small site beside it.
const command = join(folder, 'cli.mjs');

const run = (args, input = '', env = {}) =>
  spawnSync(process.execPath, [command, ...args], {
    input,
    encoding: 'utf8',
    env: { ...process.env, ...env },
    timeout: 60_000,
  });

beforeAll(() => {
  cpSync('dist/cli.js', command);
  mkdirSync(join(site, 'guide'), { recursive: true });
  writeFileSync(join(site, 'index.html'), 'home');
  writeFileSync(join(site, 'guide', 'index.html'), 'guide');
  writeFileSync(join(folder, 'site-private.txt'), 'private');
  symlinkSync(join(folder, 'site-private.txt'), join(site, 'link.txt'));
  symlinkSync(folder, join(site, 'linked'), 'junction');
});
afterAll(() => rmSync(folder, { recursive: true }));

describe('solve', () => {
  test('prints a line for each board, and -1 is a success', () => {
    const result = run(['solve'], 'board\tresult\n["R..", "..G"]\t2\n["R.G."]\t-1');
    expect(result).toMatchObject({ status: 0, stdout: '2\n-1\n', stderr: '' });
  });

  test('reads a file, and keeps its notes out of the results', () => {
    const file = join(folder, 'board.txt');
    writeFileSync(file, '\ufeff예제\r\nR..\r\n..G\r\n', 'utf16le');
    expect(run(['solve', file, '--path'])).toMatchObject({
      stdout: '2 right down\n',
      stderr: 'note: Ignored "예제".\n',
    });
  });

  test.each([
    ['raceway', 'board\tresult\n[[0,0,0],[1,1,0],[0,0,0]]\t900', '900 right right down down\n'],
    ['islands', 'maps\tresult\n["9X9","3X9"]\t[12, 18]\n["XXX"]\t[-1]', '[12,18]\n[-1]\n'],
    ['oranges', 'Input: grid = [[2,1,1]]\nOutput: 2\nInput: grid = [[1]]\nOutput: -1', '2\n-1\n'],
    ['diagonal', 'Input: grid = [[0,1],[1,0]]\nOutput: 2', '2 down_right\n'],
  ])('answers the examples of %s, with a path where there is one', (puzzle, text, stdout) => {
    expect(run(['solve', '--puzzle', puzzle, '--path'], text)).toMatchObject({ status: 0, stdout });
  });

  test('prints JSON', () => {
    expect(JSON.parse(run(['solve', '-', '--json', '--path'], 'RG').stdout)).toEqual({
      puzzle: 'ricochet',
      rows: ['RG'],
      notes: [],
      answer: 1,
      path: { moves: ['right'], positions: [[[0, 0]], [[0, 1]]] },
    });
  });
});

test.each([
  [['solve'], 'R..\n.x.\n..G', '"x" at row 2, column 2'],
  [['solve'], '', 'No board'],
  [['solve', '--puzzle', 'block'], 'R.G', 'wrong_puzzle'],
  [['solve', '--puzzle', 'chess'], 'R.G', "oranges or diagonal, not 'chess'"],
  [['solve'], '10111/10101/10111/11101/00001', 'For Game Map, add --puzzle maze'],
  [['solve', 'www/static/preview.png'], '', 'This is not a text file'],
  [['solve', '--puzzle', 'oranges'], '211\n131', '"3" at row 2, column 2'],
  [['solve', '--fast'], 'R.G', '--fast'],
  [['solve', 'a', 'b'], '', "Unexpected argument 'b'"],
  [['solve', 'missing.txt'], '', 'missing.txt: no such file'],
  [['solve', 'tests'], '', 'it is a folder'],
  [['render', '--view', 'queue'], 'R.G', "distances or compare, not 'queue'"],
  [['render', '--view', 'compare'], 'R.G', '--run must be'],
  [['render', '--view', 'compare', '--run', '20e0'], 'R.G', '--run must be'],
  [['render', '--caption', 'a'.repeat(501)], 'R.G', '--caption must have at most 500'],
  [['constructor'], '', "Unknown command 'constructor'"],
  [['--port', '70000'], '', "not '70000'"],
])('%j is refused with status 2', (args, input, words) => {
  const { status, stdout, stderr } = run(args, input);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toContain(words);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test.runIf(existsSync('/dev/full'))(
  'output that cannot be written is a message and status 2',
  () => {
    const stdio = ['pipe', openSync('/dev/full', 'w'), 'pipe'];
    const result = spawnSync(process.execPath, ['dist/cli.js', 'solve'], { input: 'RG', stdio });
    expect(String(result.stderr)).toBe('bfs-puzzle: Cannot write the output: the disk is full\n');
    expect(result.status).toBe(2);
  },
);

test('--help and --version', () => {
  expect(run(['--version'])).toMatchObject({ status: 0, stdout: `${version}\n` });
  expect(run(['--help']).stdout).toContain('bfs-puzzle solve [FILE]');
  expect(run(['solve', '--help']).stdout).toContain('--puzzle NAME  ricochet, block');
});

describe('the server', () => {
  let server: Server;
  let port: number;
  beforeAll(async () => {
    ({ server } = await serve(site, 0));
    ({ port } = server.address());
  });
  afterAll(() => server.close());

  /** Sends the path as it is written, which `fetch` would tidy. */
  async function request(path, to = port) {
    const [response] = await once(
      get({ host: '127.0.0.1', port: to, path, agent: false }),
      'response',
    );
    const body = (await response.toArray()).join('');
    const { statusCode: status, headers } = response;
    return { status, headers, location: headers.location, body };
  }

  test('listens on this machine only', () => {
    expect(server.address().address).toBe('127.0.0.1');
  });

  test('serves a folder with or without its slash', async () => {
    expect(await request('/guide/?a=1')).toMatchObject({ status: 200, body: 'guide' });
    expect(await request('/guide?a=1')).toMatchObject({ status: 301, location: '/guide/?a=1' });
    expect(await request('//guide')).toMatchObject({ status: 301, location: '/guide/' });
  });

  test.each([
    ['a.html', 'text/html; charset=utf-8'],
    ['a.js', 'text/javascript; charset=utf-8'],
    ['a.mjs', 'text/javascript; charset=utf-8'],
    ['a.css', 'text/css; charset=utf-8'],
    ['a.svg', 'image/svg+xml'],
    ['a.wasm', 'application/wasm'],
  ])('%s has its type', async (name, type) => {
    writeFileSync(join(site, name), '');
    expect((await request(`/${name}`)).headers['content-type']).toBe(type);
  });

  test('a rebuilt file is served at once, and no browser may reuse the old one', async () => {
    for (const body of ['first', 'second']) {
      writeFileSync(join(site, 'built.js'), body);
      const headers = { 'cache-control': 'no-cache' };
      expect(await request('/built.js')).toMatchObject({ status: 200, body, headers });
    }
    rmSync(join(site, 'built.js'));
    expect((await request('/built.js')).status).toBe(404);
  });

  test('a fallback fills in what is missing under its address, and no more', async () => {
    // Package managers keep packages under folders such as `.pnpm`.
    const spare = join(folder, '.spare');
    mkdirSync(spare);
    for (const name of ['index.html', 'more.txt']) writeFileSync(join(spare, name), 'spare');
    const other = await serve(site, 0, { '/guide/': spare, '/absent/': undefined });
    onTestFinished(() => other.server.close());
    const at = (path) => request(path, other.server.address().port);
    expect((await at('/guide/')).body).toBe('guide');
    expect((await at('/guide/more.txt')).body).toBe('spare');
    for (const path of ['/more.txt', '/absent/more.txt', '/guide/../site-private.txt']) {
      expect((await at(path)).status, path).toBe(404);
    }
  });

  test('during a build, what is there is served, and a missing file is waited for', async () => {
    const build = new EventTarget();
    const other = await serve(site, 0, {}, once(build, 'end'));
    onTestFinished(() => other.server.close());
    const at = (path) => request(path, other.server.address().port);
    const [late, never] = [at('/late.js'), at('/never.js')];
    expect((await at('/guide/')).body).toBe('guide');
    writeFileSync(join(site, 'late.js'), 'late');
    build.dispatchEvent(new Event('end'));
    expect([(await late).body, (await never).status]).toEqual(['late', 404]);
  });

  test.each([
    '/../site-private.txt',
    '/%2e%2e/site-private.txt',
    '/..%2fsite-private.txt',
    '/..%5csite-private.txt',
    '/link.txt',
    '/linked/site-private.txt',
    '/%00',
    '/%',
  ])('has nothing at %s', async (path) => {
    expect((await request(path)).status).toBe(404);
  });

  test('says when the port in PORT is taken', () => {
    const { status, stderr } = run([], '', { PORT: String(port) });
    expect(status).toBe(2);
    expect(stderr).toContain(`Port ${port} is already in use`);
  });

  test('is the default command, prefers --port to PORT and prints its address', async () => {
    const env = { ...process.env, PORT: String(port) };
    const child = spawn(process.execPath, [command, '--port', '0'], { env });
    onTestFinished(() => child.kill());
    const [address] = await once(child.stdout, 'data');
    expect(await (await fetch(String(address).trim())).text()).toBe('home');
  });
});
