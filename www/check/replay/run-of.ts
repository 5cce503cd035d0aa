// From a trial to what is shown of it.

import type { Board } from '../../engine/lettered.ts';
import { addsUp, specOf } from '../../engine/spec.ts';
import type { Answer, Cause, Trial } from '../../generated/types.ts';
import type { Lang } from '../../i18n/lang.ts';
import type { CodeLanguage } from '../../languages/list.ts';
import type { Run } from '../../model/run.ts';

/** What an HTML file of a replay holds. Its board is in the element's attribute. */
export interface ReplayFile {
  readonly run: Omit<Run, 'setup'> | undefined;
  readonly cause: Cause | undefined;
  readonly source: string;
  readonly language: CodeLanguage;
  readonly lang: Lang;
}

export function runOf<On extends Board>({
  setup,
  outcome,
  replay,
}: Pick<Trial, 'outcome' | 'replay'> & { setup: On }): Run<On> | undefined {
  if (!replay?.takes.length) return undefined;
  const { roles, entries, takes, divergence } = replay;
  const value = outcome.type === 'returned' ? outcome.value : 0;
  const fits = (it: unknown): boolean => typeof it === 'number' && it === (it | 0);
  const wantsList = addsUp(specOf(setup));
  const isWhole = wantsList && Array.isArray(value) ? value.every(fits) : fits(value);
  const isLate = outcome.type === 'threw' && !replay.lines_in_hand.includes(outcome.line ?? 0);
  return {
    setup,
    entries,
    takes,
    divergence,
    isCut: replay.is_cut,
    origin: roles.origin,
    ending: isLate ? 'threw_later' : isWhole ? outcome.type : 'returned_other',
    answer: isWhole ? (value as Answer) : 0,
    isSwapped: roles.numbers.indexOf('col') < roles.numbers.indexOf('row'),
    namesBothCells: roles.numbers.some((role) => role.endsWith('2')),
  };
}
