// Java, C++ and Kotlin for the command: the test program's code, answering one board at a time.
import { readFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { loadParser } from '../../www/check/compiled/parser.ts';
import { DIALECTS, type Program, programOf } from '../../www/check/compiled/program.ts';
import { HEAD, outcomeOf, TIMED_OUT, withLines } from '../../www/check/compiled/result.ts';
import { type Launch, SourceError } from '../../www/check/supervisor.ts';
import type { Message } from '../../www/check/types.ts';
import { specOf } from '../../www/engine/spec.ts';
import type { CompiledLanguage } from '../../www/i18n/lang.ts';
import { InputError } from '../command.ts';
import { lastingProcess } from './launch.ts';
import type { Source } from './source.ts';
import { findProgram, type Workspace } from './workspace.ts';

/** Else every JVM that is killed leaves a file in the system's temporary folder. */
const NO_JVM_FILES = '-XX:-UsePerfData';
const QUICK_COMPILER = [`-J${NO_JVM_FILES}`, '-J-XX:TieredStopAtLevel=1', '-nowarn'];
const JVM = [NO_JVM_FILES, '-XX:+UseSerialGC', '-XX:-OmitStackTraceInFastThrow', '-Xmx1g'];

export async function java(source: Source, workspace: Workspace): Promise<Launch> {
  const compiler = findProgram(['javac'], 'a JDK, version 11 or later,');
  const flags = [...QUICK_COMPILER, '-encoding', 'UTF-8', '-d', 'classes'];
  const program = await compiled(source, 'java', workspace, compiler, [flags]);
  const args = [...JVM, '-cp', 'classes', 'Solution'];
  return serving(program, lastingProcess(workspace, findProgram(['java'], 'a JDK'), args));
}

export async function kotlin(source: Source, workspace: Workspace): Promise<Launch> {
  const compiler = findProgram(['kotlinc'], 'the Kotlin command-line compiler');
  const flags = [...QUICK_COMPILER, '-include-runtime', '-d', 'solution.jar'];
  const program = await compiled(source, 'kotlin', workspace, compiler, [flags]);
  const args = [...JVM, '-cp', 'solution.jar', 'SolutionKt'];
  return serving(program, lastingProcess(workspace, findProgram(['java'], 'a JDK'), args));
}

export async function cpp(source: Source, workspace: Workspace): Promise<Launch> {
  const path = join(workspace.folder, 'solution.exe');
  const choices = cppFlags(source, '-O1', '-o', path);
  const program = await compiled(source, 'cpp', workspace, cppCompiler(), choices);
  return serving(program, lastingProcess(workspace, path, []));
}

export const cppCompiler = (): string => findProgram(['g++', 'clang++'], 'a C++ compiler');

/** The newest standard first. */
export function cppFlags({ path }: Source, ...more: string[]): string[][] {
  return ['20', '17'].map((year) => [
    `-std=gnu++${year}`,
    '-w',
    '-iquote',
    dirname(resolve(path)),
    ...more,
  ]);
}

export async function joined(
  source: Source,
  language: CompiledLanguage,
  records: boolean,
): Promise<Program> {
  const read = (file: string) => readFile(new URL(`./site/parsers/${file}`, import.meta.url));
  const { argument } = specOf(source);
  return programOf(
    { source: source.text, language, argument, records },
    await loadParser(language, read),
  );
}

/** A solution that does not compile with the recorder's calls in it is still checked without them. */
async function compiled(
  source: Source,
  language: CompiledLanguage,
  workspace: Workspace,
  compiler: string,
  choices: string[][],
): Promise<Program> {
  const { fileName } = DIALECTS[language];
  const complaints: string[] = [];
  for (const flags of choices) {
    for (const records of [true, false]) {
      const program = await joined(source, language, records);
      const complaint = await workspace.compile(compiler, [
        ...flags,
        workspace.write(fileName, program.text()),
      ]);
      if (!complaint) return program;
      if (!records && !complaint.includes('gnu++')) complaints.push(complaint);
    }
  }
  const complaint = complaints[0]?.replaceAll(`${fileName}:`, `${source.path}:`);
  throw new InputError(`${source.path} does not compile:\n${complaint ?? ''}`);
}

/** Turns requests into what `runtime/Serve.java` and its like read, and their numbers into messages. */
function serving(program: Program, launch: Launch): Launch {
  const { sites, notes } = program;
  const start: Launch = (receive) => {
    let isRecorded = false;
    const harness = launch((reply: Message | number[]) => {
      if (!Array.isArray(reply)) return receive(reply);
      if (reply.length === 0) return receive({ type: 'ready' });
      const events = withLines(reply.slice(HEAD + (reply[5] ?? 0)), program);
      if (isRecorded) receive({ type: 'events', events, sites: [...sites], isCut: reply[4] === 1 });
      try {
        receive(reply[0] === TIMED_OUT ? { type: 'halted' } : outcomeOf(reply, program));
      } catch (error) {
        if (!(error instanceof SourceError)) throw error;
        receive({ type: 'unusable', ...error.problem });
      }
    });
    const send = (request: string): void => {
      isRecorded = /^\d/.test(request);
      harness.send(`${isRecorded ? '' : '0 0 0 '}${request.replace(/[a-z]+\//, '')}`);
    };
    return { send, kill: harness.kill };
  };
  return Object.assign(start, { records: sites.length > 2, isTyped: true, notes });
}
