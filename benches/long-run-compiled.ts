// The long run for Java, Kotlin and C++: the solution as it was written, and none of the checker's code.
import { execFile } from 'node:child_process';
import { copyFileSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, extname, join } from 'node:path';
import { promisify } from 'node:util';

const JAVA = `import java.net.*; import java.nio.file.*; import java.util.*;
public class Run { public static void main(String[] args) throws Exception {
  for (String line : Files.readAllLines(Paths.get(args[0]))) {
    String[] words = line.split(" "), rows = Arrays.copyOfRange(words, 1, words.length);
    Object board = rows[0].charAt(0) / 2 != '0' / 2 ? rows
        : Arrays.stream(rows).map(row -> row.chars().map(it -> it - '0').toArray()).toArray(int[][]::new);
    try (URLClassLoader own = new URLClassLoader(new URL[] {Paths.get(args[1]).toUri().toURL()}, null)) {
      var make = own.loadClass("Solution").getDeclaredConstructor();
      var call = make.getDeclaringClass().getMethod("solution", board.getClass());
      make.setAccessible(true); call.setAccessible(true);
      if (!words[0].equals("" + call.invoke(make.newInstance(), board))) System.exit(1);
    }
  }
} }`;

const cpp = (row: string): string => `#include <bits/stdc++.h>
#include <sys/wait.h>
int solution(std::vector<${row}>);
int main(int, char** args) {
  std::ifstream file(args[1]);
  for (std::string line, word; getline(file, line);) {
    std::stringstream words(line); int expected, status; words >> expected;
    std::vector<${row}> board;
    while (words >> word) { board.emplace_back(); for (char it : word) board.back().push_back(it < '2' && it >= '0' ? it - '0' : it); }
    if (fork() == 0) { alarm(20); _exit(solution(board) != expected); }
    if (wait(&status), status) return 1;
  }
}`;

/** Compiles a solution, and gives the command that exits with 0 if it answers every board rightly. */
export async function compiledRunner(
  path: string,
  boards: string,
  puzzle: string,
): Promise<[string, ...string[]]> {
  const cwd = mkdtempSync(join(dirname(path), 'long-'));
  const [lines, own] = [join(cwd, 'boards.txt'), `Solution${extname(path)}`];
  const all: [(string | number[])[], number][] = JSON.parse(readFileSync(boards, 'utf8'));
  writeFileSync(
    lines,
    all
      .map(([board, answer]) => `${answer} ${board.map((row) => [...row].join('')).join(' ')}\n`)
      .join(''),
  );
  copyFileSync(path, join(cwd, own));
  const run = (program: string, ...args: string[]) => promisify(execFile)(program, args, { cwd });
  if (own.endsWith('.cpp')) {
    writeFileSync(
      join(cwd, 'run.cpp'),
      cpp(/block|maze/.test(puzzle) ? 'std::vector<int>' : 'std::string'),
    );
    await run('g++', '-O2', '-w', '-o', 'run', own, 'run.cpp');
    return [join(cwd, 'run'), lines];
  }
  writeFileSync(join(cwd, 'Run.java'), JAVA);
  const output = own.endsWith('.kt') ? 'own.jar' : 'own';
  await (own.endsWith('.kt')
    ? run('kotlinc', '-include-runtime', '-d', output, own)
    : run('javac', '-d', output, own));
  return ['java', '-Xss64m', '-Xmx1g', join(cwd, 'Run.java'), lines, join(cwd, output)];
}
