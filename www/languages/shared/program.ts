// A solution in a compiled language, joined with our code as one source file.
import type { Node } from 'web-tree-sitter';
import { siteAt } from '../../check/events.ts';
import { SourceError } from '../../check/supervisor.ts';
import type { Note } from '../../check/types.ts';
import { DIALECTS } from '../../generated/dialects.ts';
import type { NewerFeature, Site } from '../../generated/types.ts';
import type { CompiledLanguage } from '../compiled.ts';
import type { Calling } from './calling.ts';
import type { CallsData, Newer, TripData } from './dialect.ts';
import { Edits } from './edits.ts';
import { findAnyEntry, findEntry } from './entry.ts';
import type { Parse } from './parser.ts';
import { descendants, lineOf } from './syntax.ts';

export interface Compiled {
  readonly source: string;
  readonly language: CompiledLanguage;
  readonly calling: Calling;
  readonly records: Records;
}

/** How much the calls that are put into a solution report. Each is likelier to compile than the last. */
export const RECORDS = ['values', 'queue', 'nothing'] as const;
export type Records = (typeof RECORDS)[number];

export interface Program {
  readonly notes: Note[];
  readonly newer: NewerFeature[];
  /** Whether an index past the end of a container is sure to be a mistake. */
  readonly checksBounds: boolean;
  readonly sites: Site[];
  /** How many lines the solution has. */
  readonly lines: number;
  /** Without `trip`, the program answers the command's requests. */
  text(trip?: TripData | CallsData): string;
}

export function programOf({ source, language, calling, records }: Compiled, parse: Parse): Program {
  const { Rewriter, join, newer } = DIALECTS[language];
  return parse(source, (root) => {
    const isAny = 'arity' in calling;
    const found = isAny ? findAnyEntry(root, calling.arity) : findEntry(root, calling);
    if (!found) {
      const damage = descendants(root).findLast((it) => it.isError || it.isMissing);
      const isLost =
        root.hasError && (isAny || new RegExp(`\\b${calling.function}\\s*\\(`).test(source));
      throw new SourceError(
        isLost
          ? { code: 'syntax', line: lineOf(damage ?? root) }
          : { code: isAny ? 'no_entry' : 'no_solution' },
      );
    }
    const edits = new Edits(source);
    const sites =
      records === 'nothing'
        ? [siteAt(0, 0)]
        : new Rewriter(root, edits, records === 'values').instrument();
    const solution = { root, entry: found.entry, calling, edits, sites: sites.length };
    const { notes, program, checksBounds = false } = join(solution);
    const lines = source.split('\n').length;
    return {
      notes: [...found.notes, ...notes],
      newer: newer ? newerFeatures(root, newer) : [],
      checksBounds,
      sites,
      lines,
      text: program,
    };
  });
}

/** Each at its first use. */
function newerFeatures(root: Node, { judge, find }: Newer): NewerFeature[] {
  const nodes = descendants(root);
  const features = new Map<string, NewerFeature>();
  for (const node of nodes) {
    const found = find(node, nodes);
    if (found && !features.has(found.feature))
      features.set(found.feature, { ...found, line: lineOf(node), judge });
  }
  return [...features.values()];
}
