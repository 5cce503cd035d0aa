// Solvers that run as programs. Each reads one board a line, with rows joined by "/", warms up,
// and prints its microseconds a board and then its answers. It times itself, so starting is free.
import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { run, tryRun } from '../scripts/run.ts';
import type { Contender } from './measure.ts';
import type { Workload } from './workloads.ts';

export function asProgram({ boards }: Workload, program: string, ...args: string[]): Contender {
  const input = boards.map((rows) => `${rows.join('/')}\n`).join('');
  return () => {
    const output = execFileSync(program, args, { input, encoding: 'utf8' });
    const [microsPerBoard = Number.NaN, ...answers] = output.split(' ').map(Number);
    return { microsPerBoard, answers };
  };
}

/** The textbook C++ for boards of one size, or nothing where it cannot be compiled. */
export function compileTextbook(side: number): string | undefined {
  mkdirSync('build/bench', { recursive: true });
  const program = join('build', 'bench', `textbook-${side}`);
  const flags = ['-O2', '-std=c++17', `-DSIDE=${side}`, '-o', program];
  const isBuilt = tryRun(process.env.CXX ?? 'c++', [...flags, 'benches/baselines/textbook.cpp']);
  return isBuilt ? program : undefined;
}

export function compileCrates(): string {
  run('cargo', ['build', '--quiet', '--locked', '--release', '--example', 'crates']);
  return join(process.env.CARGO_TARGET_DIR ?? 'target', 'release', 'examples', 'crates');
}
