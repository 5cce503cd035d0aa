// Playwright drives only its own build of Firefox, so the page reports back by itself.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { onPath } from '../../scripts/browser.ts';

async function exercise() {
  const report = (result) => fetch('/report', { method: 'POST', body: JSON.stringify(result) });
  addEventListener('error', ({ message }) => report({ message }));
  addEventListener('unhandledrejection', ({ reason }) => report({ message: `${reason}` }));
  const frames = () =>
    new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  const [ricochet, block] = document.querySelectorAll('bfs-puzzle');
  await Promise.all([ricochet.ready, block.ready]);
  const answers = [ricochet.answer, block.answer];
  await frames();
  const canvas = ricochet.shadowRoot.querySelector('canvas');
  const wall = [
    ...canvas.getContext('2d').getImageData(canvas.width / 2, canvas.height / 10, 1, 1).data,
  ];
  ricochet.shadowRoot
    .querySelector('[part=board]')
    .dispatchEvent(new KeyboardEvent('keydown', { code: 'Space', bubbles: true }));
  block.play();
  while (block.step < block.steps) await frames();
  await frames();
  const sentence = block.shadowRoot.querySelector('.sentence').textContent;
  const figure = document.querySelector('bfs-figure');
  await figure.ready;
  await frames();
  const moves = figure.shadowRoot.querySelectorAll('.panels canvas');
  const drawn = [...moves].filter(
    (it) => it.getContext('2d').getImageData(9, 9, 1, 1).data[3],
  ).length;
  report({ answers, wall, drawn, edited: ricochet.board[0], sentence });
}

const PAGE = `<!doctype html><html lang="en"><script src="/bfs-puzzle.js"></script>
<bfs-puzzle mode="edit" panels="" board="...D..R/.D.G.../....D.D/D....D./..D...."></bfs-puzzle>
<bfs-puzzle speed="20" board="00011/00010/01011/11001/00000"></bfs-puzzle>
<div data-bfs-figure data-puzzle="block" data-board="000/000/000" data-view="moves"></div>
<script src="/bfs-figure.js"></script>
<script>(${exercise})()</script>`;

test('the elements answer, draw, edit and play in Firefox', { timeout: 120_000 }, async ({
  onTestFinished,
}) => {
  const program = onPath(['firefox-esr', 'firefox']);
  expect(program, 'Firefox is missing: run .ci/toolchains').toBeDefined();
  const server = createServer(async (request, response) => {
    if (request.url === '/report') server.emit('report', JSON.parse(await text(request)));
    const isScript = ['/bfs-puzzle.js', '/bfs-figure.js'].includes(request.url);
    response.writeHead(200, { 'content-type': isScript ? 'text/javascript' : 'text/html' });
    response.end(isScript ? readFileSync(`dist${request.url}`) : PAGE);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();

  const profile = mkdtempSync(join(tmpdir(), 'bfs-puzzle-firefox-'));
  // Whatever Firefox would fetch for itself goes to the test's server instead of the network.
  const proxy = {
    type: 1,
    http: '127.0.0.1',
    http_port: port,
    ssl: '127.0.0.1',
    ssl_port: port,
    failover_direct: false,
  };
  const preferences = Object.entries(proxy).map(
    ([name, value]) => `user_pref("network.proxy.${name}", ${JSON.stringify(value)});`,
  );
  writeFileSync(join(profile, 'user.js'), preferences.join('\n'));
  const firefox = spawn(
    program,
    ['--headless', '--no-remote', '--profile', profile, `http://127.0.0.1:${port}/`],
    { stdio: 'ignore' },
  );
  const exited = once(firefox, 'exit');
  onTestFinished(async () => {
    firefox.kill();
    await exited;
    server.closeAllConnections();
    server.close();
    rmSync(profile, { recursive: true, force: true, maxRetries: 10 });
  });

  const [report] = await once(server, 'report');
  expect(report).toEqual({
    answers: [7, 7],
    wall: [0x43, 0x4a, 0x57, 255],
    drawn: 8,
    edited: 'D..D..R',
    sentence: 'The goal leaves the queue: the shortest path is 7 moves.',
  });
});
