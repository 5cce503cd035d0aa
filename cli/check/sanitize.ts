// C++ may write past an array and still answer rightly here, but not at the judge.
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cases } from '../../www/check/engine.ts';
import { DEFAULT_SEED } from '../../www/check/finder.ts';
import type { Note } from '../../www/check/types.ts';
import { cppCompiler, cppFlags, joined } from './compiled.ts';
import type { Source } from './source.ts';
import type { Workspace } from './workspace.ts';

/** Enough to reach the judge's largest. */
const BOARDS = 60;
const LIMIT_MS = 10_000;
/** An index past a row of an array of arrays traps, and is reported as `ILL` or `TRAP`. */
const SANITIZERS = [
  '-fsanitize=address,bounds',
  '-fsanitize-undefined-trap-on-error',
  '-DBFS_SANITIZED',
  '-g1',
];

/** The first stray access that a sanitizer sees. There is none where the compiler has no sanitizer. */
export async function strayAccess(source: Source, workspace: Workspace): Promise<Note[]> {
  const [path, program] = [
    join(workspace.folder, 'sanitized.exe'),
    await joined(source, 'cpp', false),
  ];
  const file = workspace.write('sanitized.cpp', program.text());
  for (const flags of cppFlags(source, ...SANITIZERS, '-o', path)) {
    if (await workspace.compile(cppCompiler(), [...flags, file])) continue;
    const child = workspace.start(path, [], ['pipe', 'ignore', 'ignore']);
    const boards = [...cases(source.puzzle, DEFAULT_SEED, BOARDS)];
    child.stdin
      ?.on('error', () => {})
      .end(boards.map(({ rows }) => `0 0 0 ${rows.join('/')}\n`).join(''));
    const timer = setTimeout(() => workspace.kill(child), LIMIT_MS);
    await once(child, 'close').finally(() => clearTimeout(timer));
    const logs = readdirSync(workspace.folder).filter((name) => name.startsWith('stray.'));
    return logs
      .flatMap((name) => noteIn(readFileSync(join(workspace.folder, name), 'utf8'), program.lines))
      .slice(0, 1);
  }
  return [];
}

function noteIn(log: string, lines: number): Note[] {
  const what = /AddressSanitizer: ([\w-]+)/.exec(log)?.[1];
  const own = [...log.matchAll(/sanitized\.cpp:(\d+)/g)]
    .map((it) => Number(it[1]))
    .find((it) => it <= lines);
  return what && own
    ? [{ code: 'stray', line: own, what: /^(ILL|TRAP)$/.test(what) ? 'index-out-of-bounds' : what }]
    : [];
}
