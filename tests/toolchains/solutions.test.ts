// Compiles and runs the code panel's listings, and compares what they print with the core.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { init } from '../../www/engine/load.ts';
import { LISTINGS } from '../../www/generated/listings.ts';
import { functionOf, hasIntegers } from '../support/judge.ts';
import { expectedOutput, judgeBoards, PUZZLES, printingListing } from '../support/solutions.ts';

/** Between them they have both values of each setting. */
const SETTINGS = [
  { order: 'UDLR', goalTest: 'discovery', origin: 1, lang: 'en' },
  { order: 'LURD', goalTest: 'dequeue', origin: 0, lang: 'ko' },
];

/** Each puzzle's file as it stands, then its listings. */
const VARIANTS = PUZZLES.flatMap((puzzle) =>
  [undefined, ...SETTINGS].map((settings, index) => ({
    name: `${puzzle}${index}`,
    label: settings ? Object.values(settings).join(' ') : 'as it stands',
    puzzle,
    settings,
  })),
);

/**
 * `program` wraps a solution so that it prints the answer to each line of `/`-joined rows.
 * On the JVM each variant is a package, so that one slow compiler run builds them all.
 */
const TOOLCHAINS = {
  python: {
    file: 'main.py',
    program: (source, { isNumbers, method }) => `${source}
import sys
for line in sys.stdin:
    print(${method === 'solution' ? '' : 'Solution().'}${method}([${isNumbers ? 'list(map(int, row))' : 'row'} for row in line.strip().split("/")]))`,
    compile: () => [],
    run: (name) => ['python3', `${name}/main.py`],
  },
  javascript: {
    file: 'main.cjs',
    program: (source, { isNumbers, method }) => `${source}
for (const line of require('node:fs').readFileSync(0, 'utf8').split('\\n')) {
  console.log(String(${method}(line.split('/').map((row) => ${isNumbers ? '[...row].map(Number)' : 'row'}))));
}`,
    compile: () => [],
    run: (name) => [process.execPath, `${name}/main.cjs`],
  },
  kotlin: {
    file: 'Main.kt',
    program: (source, { isNumbers, isList, method, name }) => `package ${name}
${source}
fun main() = generateSequence { readLine() }.forEach { line ->
  val rows = line.split("/").map { row -> ${isNumbers ? "IntArray(row.length) { row[it] - '0' }" : 'row'} }
  println(Solution().${method}(rows.toTypedArray())${isList ? '.toList()' : ''})
}`,
    compile: (files) => [['kotlinc', ...files, '-include-runtime', '-d', 'all.jar']],
    run: (name) => ['java', '-cp', 'all.jar', `${name}.MainKt`],
  },
  java: {
    file: 'Main.java',
    program: (source, { isNumbers, isList, method, name }) => `package ${name};
${source}
class Main {
  public static void main(String[] args) {
    for (Scanner in = new Scanner(System.in); in.hasNext(); ) {
      System.out.println(${isList ? 'Arrays.toString' : ''}(new Solution().${method}(Arrays.stream(in.next().split("/"))${
        isNumbers
          ? ".map(row -> row.chars().map(cell -> cell - '0').toArray()).toArray(int[][]::new)"
          : '.toArray(String[]::new)'
      })));
    }
  }
}`,
    compile: (files) => [['javac', '-encoding', 'UTF-8', '-Xlint:all', '-Werror', ...files]],
    run: (name) => ['java', '-cp', '.', `${name}.Main`],
  },
  cpp: {
    file: 'main.cpp',
    program: (source, { isNumbers, isList, method }) => `${source}
#include <iostream>
int main() {
  for (string line; cin >> line;) {
    vector<${isNumbers ? 'vector<int>' : 'string'}> rows(1);
    for (char cell : line) {
      if (cell == '/') rows.emplace_back();
      else rows.back().push_back(${isNumbers ? "cell - '0'" : 'cell'});
    }
    vector<int> answer${isList ? ' = ' : '{'}${method === 'solution' ? '' : 'Solution().'}${method}(rows)${isList ? '' : '}'};
    for (size_t at = 0; at < answer.size(); at++) cout << (at ? "," : "") << answer[at];
    cout << "\\n";
  }
}`,
    compile: (files) =>
      files.map((file) => ['g++', '-std=c++17', '-Wall', '-Werror', file, '-o', `${file}.out`]),
    run: (name) => [`./${name}/main.cpp.out`],
  },
};

const cwd = mkdtempSync(join(tmpdir(), 'bfs-solutions-'));
const env = { ...process.env, FORCE_COLOR: '0' };
const execute = ([command, ...args], input) =>
  execFileSync(command, args, { cwd, env, input, encoding: 'utf8', maxBuffer: 2 ** 26 });

beforeAll(init);
afterAll(() => rmSync(cwd, { recursive: true }));

describe.each(Object.entries(TOOLCHAINS))('%s', (language, { file, program, compile, run }) => {
  beforeAll(() => {
    for (const { name, puzzle, settings } of VARIANTS) {
      const source = settings
        ? printingListing(puzzle, language, settings)
        : LISTINGS[puzzle][language];
      mkdirSync(join(cwd, name), { recursive: true });
      const calling = {
        isNumbers: hasIntegers(puzzle),
        isList: puzzle === 'islands',
        method: functionOf(puzzle),
        name,
      };
      writeFileSync(join(cwd, name, file), program(source, calling));
    }
    for (const command of compile(VARIANTS.map(({ name }) => join(name, file)))) execute(command);
  });

  test.each(VARIANTS)('$puzzle, $label', ({ name, puzzle, settings }) => {
    const boards = judgeBoards(puzzle);
    const expected = boards.flatMap((rows) =>
      settings
        ? expectedOutput(puzzle, rows, settings)
        : expectedOutput(puzzle, rows, SETTINGS[0]).slice(-1),
    );
    const printed = execute(run(name), boards.map((rows) => rows.join('/')).join('\n'));
    const unbracketed = printed.replace(/[[\]]|(?<=,) /g, '');
    expect(unbracketed.trimEnd().split(/\r?\n/)).toEqual(expected);
  });
});
