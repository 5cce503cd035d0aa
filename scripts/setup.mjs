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

/** @type {(found: string, minimum: string) => boolean} */
const isOlder = (found, minimum) => found.localeCompare(minimum, 'en', { numeric: true }) < 0;

/** @type {(text: string, pattern: RegExp, where: string) => string} */
const versionIn = (text, pattern, where) =>
  pattern.exec(text)?.[1] ?? fail(`Set-up stopped: there is no version in ${where}.`);

// `engines.node` is lower: it is for the package's users, who need none of the build's tools.
const { engines } = JSON.parse(readFileSync('package.json', 'utf8'));
/** @type {string[]} */
const ranges = engines['node-to-build'].split(' || ');
const { node } = process.versions;
const fits = ranges.some((range) => {
  const least = versionIn(range, /^(?:\^|>=)([\d.]+)$/, 'engines.node-to-build');
  const isSameMajor = node.split('.')[0] === least.split('.')[0];
  return !isOlder(node, least) && (isSameMajor || range.startsWith('>='));
});
if (!fits) {
  fail(
    `Building bfs-puzzle needs Node ${ranges.join(' or ')}, and this is ${node}. ` +
      'Install one from https://nodejs.org, and try again.',
  );
}

const manifest = readFileSync('Cargo.toml', 'utf8');
const leastRust = versionIn(manifest, /^rust-version = "([\d.]+)"/m, "Cargo.toml's rust-version");
const noRust =
  `Building bfs-puzzle needs Rust ${leastRust} or later, installed with rustup. ` +
  'Follow https://rustup.rs, or run "rustup default stable" if you have rustup, and try again.';
const rustc = spawnSync('rustc', ['--version'], { encoding: 'utf8' });
if (rustc.status !== 0) fail(noRust);
const rust = versionIn(rustc.stdout, /^rustc ([\d.]+)/, 'what "rustc --version" prints');
if (isOlder(rust, leastRust)) {
  fail(
    `Building bfs-puzzle needs Rust ${leastRust} or later, and this is ${rust}. ` +
      'Run "rustup update stable", then "rustup override set stable" here, and try again.',
  );
}

const targets = spawnSync('rustup', ['target', 'list', '--installed'], { encoding: 'utf8' });
if (targets.status !== 0) fail(noRust);
if (!targets.stdout.includes(WASM_TARGET)) run('rustup', ['target', 'add', WASM_TARGET]);

const lock = createHash('sha256').update(readFileSync('package-lock.json')).digest('hex');
if (!existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== lock) {
  // Scripts are off because this package's own `prepare` would start the build again.
  const flags = ['--ignore-scripts', '--include=dev', '--no-audit', '--no-fund', '--no-save'];
  run('npm', ['install', ...flags, '--dry-run=false', '--global=false']);
  writeFileSync(STAMP, lock);
}
