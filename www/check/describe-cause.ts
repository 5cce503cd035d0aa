// A cause as a sentence, and as `--json` gives it.
import { addsUp } from '../engine/spec.ts';
import type { Cause, Finding, Footprint, Shown, Spec, WorkBeside } from '../generated/types.ts';
import { type CauseWords, causeWords } from '../i18n/cause.ts';
import type { Lang } from '../i18n/lang.ts';

/** `place` writes a state as the solution does. Where there is no more to say than lines, there is none. */
export function describeCause(
  { finding }: Cause,
  place: (state: Footprint) => string,
  lang: Lang,
  spec?: Spec,
): string | undefined {
  if (finding.type === 'traced') return undefined;
  const facts = {
    ...finding,
    ...('state' in finding && { state: place(finding.state) }),
    ...('other' in finding && { other: place(finding.other) }),
    ...('repeat' in finding && {
      repeat: {
        state: place(finding.repeat.state),
        times: finding.repeat.times.toLocaleString(lang),
      },
    }),
  };
  const order = spec?.has_costs ? 'cheapest' : spec && addsUp(spec) ? 'any' : 'nearest';
  return causeWords[lang].findings[finding.type](facts as never, order);
}

/** `x = 1, dx[i] = 0` */
export function valuesOn({ values }: Pick<Cause, 'values'>, line: number): string {
  const own = values.filter((it) => it.line === line);
  return own.map(({ source, value }) => `${source} = ${value}`).join(', ');
}

export function describeTest({ source, value }: Shown): string {
  return `${source} → ${value}`;
}

export function describeWork(
  { theirs, right, isCut }: WorkBeside,
  words: CauseWords['chart'],
): { theirs: string; right: string } {
  const count = (work: number): string => Math.round(work).toLocaleString('en');
  return {
    theirs: `${words.theirs} ${count(theirs)}${isCut ? '+' : ''}`,
    right: `${words.right} ${count(right)}`,
  };
}

/** The findings that a puzzle's section explains. */
const OWN_SECTIONS: Partial<Record<Finding['type'], string>> = {
  one_for_a_cell: 'costs',
  kept_dearer: 'costs',
  idle_round: 'many-starts',
  one_start_at_a_time: 'many-starts',
  unmarked_start: 'floods',
  unsorted: 'floods',
};

/** The id of the guide's section on a named cause. Some share one. */
export function sectionOfGuide({ name, finding }: Cause): string | undefined {
  const own = OWN_SECTIONS[finding.type];
  if (own) return own;
  if (name === 'repeated_search' || name === 'negative_index') return undefined;
  if (name === 'marks_ignored') return 'no_visited';
  const needsQueue = name === 'depth_first' || name === 'fresh_marks';
  return needsQueue ? 'unmarking' : (name ?? undefined);
}

/** Where two lines use a name, it has the value of the likelier. */
export function causeAsJson(cause: Cause | undefined): object | null {
  if (!cause) return null;
  const first = cause.values.filter(
    (it, at, all) => all.findIndex(({ source }) => source === it.source) === at,
  );
  const values = Object.fromEntries(first.map(({ source, value }) => [source, value]));
  return { lines: cause.lines, values, name: cause.name ?? null };
}
