// Installs what a fresh clone lacks. Plain JavaScript, because it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';

const WASM_TARGET = 'wasm32-unknown-unknown';
const STAMP = 'node_modules/.installed-lock';

/** @type {(message: string) => never} */
const fail = (message) => {
  console.error(message);
  process.exit(1);
};

/** @type {(command: string, args: string[]) => void} */
const run = (command, args) => {
  const shell = process.platform === 'win32';
  if (spawnSync(command, args, { stdio: ['ignore', 2, 2], shell }).status !== 0) {
    fail(`Set-up stopped: "${command} ${args.join(' ')}" failed.`);
  }
};

if (Number.parseInt(process.versions.node, 10) < 20) {
  fail(
    `bfs-puzzle needs Node 20 or later, and this is ${process.version}. See https://nodejs.org.`,
  );
}

const targets = spawnSync('rustup', ['target', 'list', '--installed'], { encoding: 'utf8' });
if (targets.status !== 0) {
  fail('Building bfs-puzzle needs Rust, installed with rustup. See https://rustup.rs.');
}
if (!targets.stdout.includes(WASM_TARGET)) run('rustup', ['target', 'add', WASM_TARGET]);

const lock = createHash('sha256').update(readFileSync('package-lock.json')).digest('hex');
if (!existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== lock) {
  // Scripts are off because this package's own `prepare` would start the build again.
  const flags = ['--ignore-scripts', '--include=dev', '--no-audit', '--no-fund', '--no-save'];
  run('npm', ['install', ...flags, '--dry-run=false', '--global=false']);
  writeFileSync(STAMP, lock);
}
