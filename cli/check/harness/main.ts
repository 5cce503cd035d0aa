// Runs a JavaScript solution for the command: `node main.js SCRIPT.json SOURCE`. Boards come on
// descriptor 3, so that test code which reads standard input finds it empty.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Socket } from 'node:net';
import { createInterface } from 'node:readline';
import { Worker } from 'node:worker_threads';
import { javaScriptHarness } from '../../../www/check/harness/javascript.ts';
import type { Message } from '../../../www/check/types.ts';
import { MARK } from '../mark.ts';

const [script = '', source = ''] = process.argv.slice(2);
const channel = new Socket({ fd: 3 });
const send = (message: Message) => process.stderr.write(`${MARK}${JSON.stringify(message)}\n`);

// The limit on the heap does not count typed arrays, and this thread is busy with the solution.
const WATCHDOG = `setInterval(() => {
  if (process.memoryUsage.rss() < 1.25 * 2 ** 30) return;
  require('node:fs').writeSync(2, 'out of memory\\n');
  process.kill(process.pid, 'SIGKILL');
}, 20)`;
new Worker(WATCHDOG, { eval: true }).unref();

const exit = process.exit.bind(process);
process.exit = () => {
  throw new Error('process.exit() was called');
};
// A timer or a listener that test code left behind has no bearing on the answers.
process.on('uncaughtException', () => {});

const answer = javaScriptHarness(JSON.parse(readFileSync(script, 'utf8')), send, {
  require: createRequire(source),
  process,
});
createInterface({ input: channel })
  .on('line', answer)
  .on('close', () => exit());
send({ type: 'ready' });
