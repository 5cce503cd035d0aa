// A compiled language for the command: the test program's code, answering one board at a time.
import { readFile } from 'node:fs/promises';
import { argumentsIn, JSON_LINE } from '../../www/check/judge-shape.ts';
import { type Launch, SourceError } from '../../www/check/supervisor.ts';
import type { Message } from '../../www/check/types.ts';
import { LANGUAGES } from '../../www/generated/languages.ts';
import type { CompiledLanguage } from '../../www/languages/compiled.ts';
import { CompileError } from '../../www/languages/shared/command.ts';
import { loadParser } from '../../www/languages/shared/parser.ts';
import { type Program, programOf, RECORDS } from '../../www/languages/shared/program.ts';
import { outcomeOf, recordedIn, TIMED_OUT } from '../../www/languages/shared/result.ts';
import { tokensOf } from '../../www/languages/shared/tokens.ts';
import { type AnySource, callingFor, type Source } from './source.ts';
import type { TempFolder } from './temp-folder.ts';

const readParser = (file: string) => readFile(new URL(`./site/parsers/${file}`, import.meta.url));

/** A solution that does not compile with the recorder's calls in it is still checked without them. */
export async function compile(
  source: Source | AnySource,
  folder: TempFolder,
  compiler: string,
  choices: string[][],
  unknownFlag?: string,
): Promise<Program> {
  const language = source.language as CompiledLanguage;
  const { fileName } = LANGUAGES[language];
  const calling = callingFor(source);
  const parse = await loadParser(language, readParser);
  const complaints: string[] = [];
  for (const flags of choices) {
    for (const records of RECORDS) {
      const program = programOf({ source: source.text, language, calling, records }, parse);
      const file = folder.write(fileName, program.text());
      const complaint = await folder.compile(compiler, [...flags, file]);
      if (!complaint) return program;
      if (records === 'nothing' && !(unknownFlag && complaint.includes(unknownFlag)))
        complaints.push(complaint);
    }
  }
  const complaint = complaints[0]?.replaceAll(`${fileName}:`, `${source.path}:`);
  throw new CompileError(`${source.path} does not compile:\n${complaint ?? ''}`);
}

/** Turns requests into what a language's `runtime/serve` reads, and its numbers into messages. */
export function serving(program: Program, launch: Launch): Launch {
  const { sites, notes, newer } = program;
  const start: Launch = (receive) => {
    let isRecorded = false;
    const harness = launch((reply: Message | number[]) => {
      if (!Array.isArray(reply)) return receive(reply);
      if (reply.length === 0) {
        for (const feature of newer) receive({ type: 'newer', ...feature });
        receive({ type: 'sites', sites });
        return receive({ type: 'ready' });
      }
      if (isRecorded) receive({ type: 'events', ...recordedIn(reply) });
      try {
        receive(reply[0] === TIMED_OUT ? { type: 'halted' } : outcomeOf(reply, program));
      } catch (error) {
        if (!(error instanceof SourceError)) throw error;
        receive({ type: 'unusable', ...error.problem });
      }
    });
    const send = (request: string): void => {
      isRecorded = /^\d/.test(request);
      const written = request.replace(/[a-z]+\/(.*)/, (line, rows) =>
        line.startsWith(JSON_LINE) ? tokensOf(argumentsIn(line)) : rows,
      );
      harness.send(`${isRecorded ? '' : '0 0 0 '}${written}`);
    };
    return { send, kill: harness.kill };
  };
  return Object.assign(start, { records: sites.length > 1, isTyped: true, notes });
}
