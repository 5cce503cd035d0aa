// From a watched run to what is shown of it.
import type { CodeLanguage, Lang } from '../../i18n/lang.ts';
import type { Run } from '../../model/run.ts';
import type { Watched } from '../observer.ts';

/** What an HTML file of a replay holds. Its board is in the element's attribute. */
export interface ReplayFile {
  readonly run: Omit<Run, 'setup'> | undefined;
  readonly source: string;
  readonly language: CodeLanguage;
  readonly lang: Lang;
}

export function runOf({ setup, outcome, replay }: Watched): Run | undefined {
  if (!replay?.takes.length) return undefined;
  const { roles, entries, takes, divergence } = replay;
  const value = outcome.type === 'returned' ? outcome.value : 0;
  const isWhole = typeof value === 'number' && value === (value | 0);
  const isBelowSearch = (line = 0) => [...entries, ...takes].every((it) => it.line < line);
  const isLate =
    outcome.type === 'threw' &&
    (replay.has_ended || replay.is_cut || (replay.is_drained && isBelowSearch(outcome.line)));
  return {
    ...{ setup, entries, takes, divergence, isCut: replay.is_cut, origin: roles.origin },
    ending: isLate ? 'threw_later' : isWhole ? outcome.type : 'returned_other',
    answer: isWhole ? value : 0,
    isSwapped: roles.numbers.indexOf('col') < roles.numbers.indexOf('row'),
    namesBothCells: roles.numbers.some((role) => role.endsWith('2')),
  };
}
