// A stand-in for the judge's "run": it compiles one file beside its own, and calls `solution`.
import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';

/** How the file is built and started. `ide` runs it as a program, and `no fork` as on Windows. */
export type Way = 'judge' | 'ide' | 'no fork' | 'one file' | 'new Java';

export interface Ran {
  /** What the judge would show: the compiler's complaint, or the output inside a report. */
  readonly text: string;
  readonly printed: string;
}

export const hasIntegers = (puzzle: string): boolean =>
  !['ricochet', 'lever', 'islands'].includes(puzzle);

export const functionOf = (puzzle: string): string =>
  ({ oranges: 'orangesRotting', diagonal: 'shortestPathBinaryMatrix' })[puzzle] ?? 'solution';

const JVM = '-XX:-UsePerfData';

function recipe(
  language: string,
  source: string,
  puzzle: string,
  way: Way,
): [Record<string, string>, string[], string[]] {
  const isNumbers = hasIntegers(puzzle);
  const method = functionOf(puzzle);
  const isList = puzzle === 'islands';
  // As LeetCode calls the solutions in tests/any.
  const isAny = puzzle === 'any';
  if (language === 'java') {
    if (way === 'ide') return [{ 'Main.java': source }, ['true'], ['java', JVM, 'Main.java']];
    const sample = isNumbers ? 'new int[][] {{0, 0}}' : 'new String[] {"R.G"}';
    const call = isAny ? "countRegions(new char[][] {{'1'}})" : `${method}(${sample})`;
    const judge = `public class Judge { public static void main(String[] a) { int${isList ? '[]' : ''} it = new Solution().${call}; } }`;
    const compile = [
      'javac',
      `-J${JVM}`,
      '-g:none',
      '--release',
      way === 'new Java' ? '17' : '11',
      '-encoding',
      'UTF-8',
      'Solution.java',
      'Judge.java',
    ];
    return [{ 'Solution.java': source, 'Judge.java': judge }, compile, ['java', JVM, 'Judge']];
  }
  if (language === 'kotlin') {
    const sample = isNumbers ? 'intArrayOf(0, 0)' : '"R.G"';
    const call = isAny
      ? "countRegions(arrayOf(charArrayOf('1')))"
      : `${method}(arrayOf(${sample}))`;
    const judge = `object Judge { @JvmStatic fun main(a: Array<String>) { val it: Int${isList ? 'Array' : ''} = Solution().${call} } }`;
    const compile = [
      'kotlinc',
      `-J${JVM}`,
      '-J-XX:TieredStopAtLevel=1',
      '-nowarn',
      '-include-runtime',
      '-d',
      'it.jar',
      'Solution.kt',
      'Judge.kt',
    ];
    return [
      { 'Solution.kt': source, 'Judge.kt': judge },
      compile,
      ['java', JVM, '-cp', 'it.jar', way === 'ide' ? 'SolutionKt' : 'Judge'],
    ];
  }
  const isMethod = isAny || method !== 'solution';
  const judge = isMethod
    ? `int main() { vector<vector<${isAny ? 'char' : 'int'}>> grid{{'1'}}; int it = Solution().${isAny ? 'countRegions' : method}(grid); }`
    : `#include <string>
#include <vector>
${isList ? 'std::vector<int>' : 'int'} solution(std::vector<${isNumbers ? 'std::vector<int>' : 'std::string'}>);
int main() { solution({}); return 0; }`;
  const files: Record<string, string> = {
    'solution.cpp': way === 'one file' ? `${source}\n${judge}` : source,
  };
  if (way === 'judge') files['judge.cpp'] = judge;
  const flags = way === 'no fork' ? ['-DBFS_WITHOUT_FORK'] : [];
  return [
    files,
    ['g++', '-std=c++17', '-O1', '-w', ...flags, '-o', 'it', ...Object.keys(files)],
    ['./it'],
  ];
}

export async function runAtJudge(
  language: string,
  puzzle: string,
  source: string,
  way: Way = 'judge',
): Promise<Ran> {
  const cwd = mkdtempSync(join(tmpdir(), 'judge-'));
  const [files, compile, start] = recipe(language, source, puzzle, way);
  const run = ([program = '', ...args]: string[], timeout: number) =>
    promisify(execFile)(program, args, { cwd, timeout });
  try {
    for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
    await run(compile, 300_000);
    const { stdout, stderr } = await run(start, 60_000);
    const printed = stdout + stderr;
    const text = `테스트 1\n입력값 〉\t[…]\n기댓값 〉\t7\n실행 결과 〉\t실행한 결괏값 0이 기댓값 7과 다릅니다.\n출력 〉\t${printed}\n테스트 결과 (~˘▾˘)~`;
    return { text, printed };
  } catch (error) {
    return { text: String(error), printed: '' };
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
