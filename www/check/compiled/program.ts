// A solution in Java, C++ or Kotlin, joined with our code as one source file.
import type { Argument } from '../../generated/types.ts';
import type { CompiledLanguage } from '../../i18n/lang.ts';
import { SourceError } from '../supervisor.ts';
import type { Note } from '../types.ts';
import { cpp } from './cpp.ts';
import type { Cargo, Dialect } from './dialect.ts';
import { Edits } from './edits.ts';
import { findEntry } from './entry.ts';
import { instrument } from './instrument.ts';
import { java, kotlin } from './jvm.ts';
import type { Parse } from './parser.ts';
import { descendants, lineOf } from './syntax.ts';

export const DIALECTS: Record<CompiledLanguage, Dialect> = { java, cpp, kotlin };

export interface Compiled {
  readonly source: string;
  readonly language: CompiledLanguage;
  readonly argument: Argument;
  /** Without it, no call of the recorder is put into the solution. */
  readonly records: boolean;
}

export interface Program {
  readonly notes: Note[];
  readonly sites: Int32Array;
  /** How many lines the solution has. */
  readonly lines: number;
  /** Without a cargo, the program answers the command's requests. */
  text(cargo?: Cargo): string;
}

export function programOf(
  { source, language, argument, records }: Compiled,
  parse: Parse,
): Program {
  return parse(source, (root) => {
    const found = findEntry(root, argument);
    if (!found || (language === 'java' && found.entry.node.parent?.type !== 'class_body')) {
      const damage = descendants(root).findLast((it) => it.isError || it.isMissing);
      const isLost = !found && root.hasError && /\bsolution\s*\(/.test(source);
      throw new SourceError(
        isLost ? { code: 'syntax', line: lineOf(damage ?? root) } : { code: 'no_solution' },
      );
    }
    const edits = new Edits(source);
    const sites = records ? instrument(root, language, edits) : [0, 0];
    const solution = { root, entry: found.entry, argument, edits, sites: sites.length / 2 };
    const { notes, program } = DIALECTS[language].join(solution);
    const lines = source.split('\n').length;
    return {
      notes: [...found.notes, ...notes],
      sites: Int32Array.from(sites),
      lines,
      text: program,
    };
  });
}
