// How a source in each language is wrapped, compiled and started.
import { basename, delimiter, dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { prepareJavaScript } from '../../www/check/prepare-javascript.ts';
import { type Launch, SourceError } from '../../www/check/supervisor.ts';
import { specOf } from '../../www/engine/spec.ts';
import type { Argument, PuzzleName } from '../../www/generated/types.ts';
import type { CodeLanguage } from '../../www/i18n/lang.ts';
import { InputError } from '../command.ts';
import { lastingProcess, processPerBoard } from './launch.ts';
import { findProgram, type Workspace } from './workspace.ts';

export interface Source {
  readonly path: string;
  readonly text: string;
  readonly language: CodeLanguage;
  readonly puzzle: PuzzleName;
}

type Language = (source: Source, workspace: Workspace) => Promise<Launch>;

export const LANGUAGES: Record<CodeLanguage, Language> = {
  javascript: javaScript,
  python,
  cpp,
  java,
  kotlin,
};

export const EXTENSIONS: Record<string, CodeLanguage> = {
  '.js': 'javascript',
  '.mjs': 'javascript',
  '.cjs': 'javascript',
  '.py': 'python',
  '.cpp': 'cpp',
  '.cc': 'cpp',
  '.java': 'java',
  '.kt': 'kotlin',
};

/** The build puts these beside the command. */
export const harness = (name: string): string =>
  fileURLToPath(new URL(`./harness/${name}`, import.meta.url));

/** Else every JVM that is killed leaves a file in the system's temporary folder. */
const NO_JVM_FILES = '-XX:-UsePerfData';

const CPP_ARGUMENTS: Record<Argument, string> = {
  strings: 'std::vector<std::string> board = bfs_puzzle_rows;',
  integers: `std::vector<std::vector<int>> board;
    for (const std::string& bfs_puzzle_row : bfs_puzzle_rows) {
        board.emplace_back();
        for (char bfs_puzzle_cell : bfs_puzzle_row) board.back().push_back(bfs_puzzle_cell - '0');
    }`,
};

async function javaScript({ path, text }: Source, workspace: Workspace): Promise<Launch> {
  const script = workspace.write('script.json', JSON.stringify(prepareJavaScript(text)));
  const args = ['--max-old-space-size=1024', harness('main.js'), script, resolve(path)];
  return Object.assign(lastingProcess(workspace, process.execPath, args, 3), { isScript: true });
}

async function python({ text }: Source, workspace: Workspace): Promise<Launch> {
  // On Windows `python3` is usually a stub that opens the Store.
  const names = process.platform === 'win32' ? ['py', 'python'] : ['python3', 'python'];
  const args = ['-B', harness('main.py'), workspace.write('solution.py', text)];
  const launch = lastingProcess(workspace, findProgram(names, 'Python 3'), args);
  return Object.assign(launch, { isScript: true });
}

async function cpp(source: Source, workspace: Workspace): Promise<Launch> {
  const compiler = findProgram(['g++', 'clang++'], 'a C++ compiler');
  if (!/\bsolution\s*\(/.test(codeOnly(source.text)))
    throw new SourceError({ code: 'no_solution' });
  const wrapped = `#include <string>
#include <vector>
#define main bfs_puzzle_own_main
#line 1 ${JSON.stringify(source.path)}
${source.text}

#line 1 "the call of solution(board) for ${source.puzzle}"
decltype(0LL) bfs_puzzle_call(std::vector<std::string> bfs_puzzle_rows) {
    ${CPP_ARGUMENTS[specOf(source).argument]}
    return solution(board);
}
`;
  const program = join(workspace.folder, 'solution.exe');
  await compile(source, workspace, compiler, [
    ...['-std=gnu++17', '-O2', '-w', '-iquote', dirname(resolve(source.path)), '-o', program],
    ...[workspace.write('wrapped.cpp', wrapped), harness('main.cpp')],
  ]);
  return processPerBoard(workspace, program);
}

async function java(source: Source, workspace: Workspace): Promise<Launch> {
  const name = publicType(source.text) ?? basename(source.path, '.java');
  const file = workspace.write(`./${name}.java`, source.text);
  await compile(source, workspace, javac(), [...JAVAC_FLAGS, '-d', 'classes', file]);
  return onJvm(workspace, 'classes');
}

async function kotlin(source: Source, workspace: Workspace): Promise<Launch> {
  const compiler = findProgram(['kotlinc'], 'the Kotlin command-line compiler');
  await compile(source, workspace, compiler, [
    ...[`-J${NO_JVM_FILES}`, '-nowarn', '-include-runtime', '-d', 'solution.jar'],
    workspace.write('solution.kt', source.text),
  ]);
  return onJvm(workspace, 'solution.jar');
}

const javac = () => findProgram(['javac'], 'a JDK, version 11 or later,');
const JAVAC_FLAGS = [
  `-J${NO_JVM_FILES}`,
  '-J-XX:TieredStopAtLevel=1',
  '-encoding',
  'UTF-8',
  '-nowarn',
];

async function onJvm(workspace: Workspace, compiled: string): Promise<Launch> {
  const complaint = await workspace.compile(javac(), [
    ...JAVAC_FLAGS,
    '-d',
    'harness',
    harness('Main.java'),
  ]);
  if (complaint) throw new InputError(`This needs a JDK of version 11 or later:\n${complaint}`);
  return lastingProcess(workspace, findProgram(['java'], 'a JDK'), [
    ...[NO_JVM_FILES, '-XX:+UseSerialGC', '-XX:-OmitStackTraceInFastThrow', '-Xmx1g'],
    ...['-cp', ['harness', compiled].join(delimiter), 'bfspuzzle.Main', compiled],
  ]);
}

async function compile(
  { path }: Source,
  workspace: Workspace,
  compiler: string,
  args: string[],
): Promise<void> {
  const complaint = await workspace.compile(compiler, args);
  if (complaint) throw new InputError(`${path} does not compile:\n${complaint}`);
}

/** C++ or Java without its comments and literals. */
function codeOnly(text: string): string {
  return text.replace(
    /\/\/.*|\/\*[\s\S]*?\*\/|"""[\s\S]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g,
    ' ',
  );
}

/** The public top-level type, after which javac wants the file named. */
function publicType(text: string): string | undefined {
  let [depth, topLevel] = [0, ''];
  for (const character of codeOnly(text)) {
    if (character === '{') depth++;
    topLevel += depth === 0 ? character : ' ';
    if (character === '}') depth--;
  }
  return /\bpublic\s+(?:\w+\s+)*?(?:class|interface|enum|record)\s+([\p{ID_Continue}$]+)/u.exec(
    topLevel,
  )?.[1];
}
