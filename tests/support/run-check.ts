import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/**
 * Runs the built `bfs-puzzle check`, or another `command`, on a source, with a temporary folder of its own. `leftBehind`
 * lists what is in that folder afterwards. Without a `puzzle` it has to recognise one.
 * `whileRunning` gets the command's process.
 */
export async function runCheck(
  file,
  source,
  puzzle,
  { args = [], env = {}, whileRunning, command: name = 'check', board } = {},
) {
  const folder = mkdtempSync(join(tmpdir(), 'check-test-'));
  const temporary = join(folder, 'tmp');
  mkdirSync(temporary);
  writeFileSync(join(folder, file), source);
  if (board) writeFileSync(join(folder, 'board.txt'), board);
  try {
    const command = ['dist/cli.js', name, join(folder, file), ...args];
    if (puzzle) command.push('--puzzle', puzzle);
    if (board) command.push('--board', join(folder, 'board.txt'));
    const child = spawn(process.execPath, command, {
      env: { ...process.env, TMPDIR: temporary, ...env },
    });
    const text = async (stream) => Buffer.concat(await stream.toArray()).toString();
    const [stdout, stderr, [status, signal]] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, 'close'),
      whileRunning?.(child),
    ]);
    return { status, signal, stdout, stderr, leftBehind: readdirSync(temporary) };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
