// How long a verdict on right code takes, beside the solution alone on the same boards.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { lastingProcess } from '../../cli/check/launch.ts';
import { findProgram, TempFolder } from '../../cli/check/temp-folder.ts';
import { loadChecker } from '../../www/check/engine.ts';
import { examine } from '../../www/check/examine.ts';
import { argumentsIn } from '../../www/check/judge-shape.ts';
import { type Launch, Supervisor } from '../../www/check/supervisor.ts';
import type { PuzzleName } from '../../www/index.ts';
import { command as javascript } from '../../www/languages/javascript/command.ts';
import { isRecorded } from '../../www/languages/javascript/harness/harness.ts';
import { command as python } from '../../www/languages/python/command.ts';
import { callingOf } from '../../www/languages/shared/calling.ts';
import type { Host } from '../../www/languages/shared/command.ts';
import { median } from '../measure.ts';
import { figure, printRow, printTable } from '../report.ts';

const ROUNDS = 3;

/** Each prints the milliseconds that its calls took, with the boards already in memory. */
const ALONE = {
  javascript: {
    command: javascript,
    file: 'solution.js',
    program: process.execPath,
    loop: (entry: string) => `
const calls = JSON.parse(require('fs').readFileSync(0, 'utf8'));
const began = performance.now();
for (const call of calls) ${entry}(...call);
console.log(performance.now() - began);`,
  },
  python: {
    command: python,
    file: 'solution.py',
    program: 'python3',
    loop: (entry: string) => `
import json, sys, time
calls = json.load(sys.stdin)
entry = ${entry === 'solution' ? entry : `Solution().${entry}`}
began = time.perf_counter()
for call in calls: entry(*call)
print((time.perf_counter() - began) * 1000)`,
  },
};

type Language = keyof typeof ALONE;

/** As much of what the command lends a language as these two use. */
function hostFor(path: string, text: string, puzzle: PuzzleName, folder: TempFolder): Host {
  const host: Partial<Host> = {
    source: { path: resolve(path), folder: folder.path, text, calling: callingOf(puzzle) },
    cores: availableParallelism(),
    node: process.execPath,
    find: findProgram,
    harness: (name) => resolve('dist/harness', name),
    write: (name, content) => folder.write(name, content),
    start: (...program) => lastingProcess(folder, ...program),
  };
  return host as Host;
}

async function timesOf(puzzle: PuzzleName, language: Language): Promise<[number, number]> {
  const { command, file, program, loop } = ALONE[language];
  const path = `www/puzzles/${puzzle}/solutions/${file}`;
  const text = readFileSync(path, 'utf8');
  const folder = new TempFolder();
  try {
    const launch = await command(hostFor(path, text, puzzle, folder));
    const boards: string[] = [];
    const noting: Launch = (receive) => {
      const harness = launch(receive);
      const send = (request: string): void => {
        if (!isRecorded(request)) boards.push(request);
        harness.send(request);
      };
      return { ...harness, send };
    };
    const solution = new Supervisor(Object.assign(noting, launch));
    await solution.start();
    const start = performance.now();
    const { verdict } = await examine(solution, { puzzle, source: text, timeLimitMs: 10_000 });
    const ours = performance.now() - start;
    if (verdict !== 'passes') throw new Error(`The verdict on ${path} is '${verdict}'.`);
    const script = folder.write(
      file.replace('.js', '.cjs'),
      text + loop(callingOf(puzzle).function),
    );
    const input = JSON.stringify(boards.map(argumentsIn));
    return [ours, Number(execFileSync(program, [script], { input, cwd: folder.path }))];
  } finally {
    folder.close();
  }
}

export async function verdicts(puzzles: readonly PuzzleName[]): Promise<void> {
  await loadChecker();
  printTable('A verdict on right code', 'Solution', 'Verdict, ms', 'Alone, ms', 'Ratio');
  for (const language of Object.keys(ALONE) as Language[]) {
    for (const puzzle of puzzles) {
      const rounds: [number, number][] = [];
      while (rounds.length < ROUNDS) rounds.push(await timesOf(puzzle, language));
      const rows = rounds.map(([ours, alone]) => [ours, alone, ours / alone]);
      const column = (at: number): string => figure(median(rows.map((it) => it[at] as number)), 2);
      printRow(`${puzzle}, ${language}`, column(0), column(1), `${column(2)}×`);
    }
  }
}
