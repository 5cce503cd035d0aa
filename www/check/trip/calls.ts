// The round trip for a problem that we do not know: one test program for each request of a check.
import type { Call } from '../../generated/types.ts';
import type { CompiledLanguage } from '../../languages/compiled.ts';
import type { Parse } from '../../languages/shared/parser.ts';
import { type Program, programOf } from '../../languages/shared/program.ts';
import { outcomeOf, recordedIn, TIMED_OUT, UNFINISHED } from '../../languages/shared/result.ts';
import { tokensOf } from '../../languages/shared/tokens.ts';
import { checksum } from '../../model/link.ts';
import type { Performer } from '../any/examine.ts';
import type { Check } from '../engine.ts';
import { type OutputFault, outputsIn, PREFIX } from './output.ts';
import { type Called, unpackCalls } from './unpack.ts';

/** In characters. The calls that do not fit are not made. */
const ROOM = 48_000;
/** The judge stops a whole program after ten seconds. */
const MOST_MS = 1500;
const MOST_EVENTS = 30_000;

/** A test program that is waiting for its output. */
export interface Trip {
  readonly text: string;
  /** Tells its output from any other's. */
  readonly tag: string;
  /** Takes the output, or says why this is not it. */
  read(pasted: string): OutputFault | undefined;
}

/** `carry` resolves once the trip has read its output. */
export function tripPerformer(
  solution: { source: string; language: CompiledLanguage; arity: number },
  parse: Parse,
  carry: (trip: Trip) => Promise<void>,
): Performer {
  const { source, language, arity } = solution;
  const programFor = (records: 'queue' | 'values'): Program =>
    programOf({ source, language, calling: { arity }, records }, parse);
  const usual = programFor('queue');
  return {
    notes: usual.notes,
    async perform(check, calls) {
      const program = [...calls.values()].some((it) => it.recording?.detail)
        ? programFor('values')
        : usual;
      let room = ROOM;
      const carried = [...calls]
        .map(([index, call]) => ({ index, call, text: written(call) }))
        .filter(({ text }) => {
          const fits = text.length <= room;
          if (fits) room -= text.length;
          return fits;
        });
      const texts = carried.map(({ text }) => text);
      if (texts.length === 0) return;
      const code = checksum(`${language} ${source.trimEnd()}`) + checksum(source.trimEnd());
      const tag = `${PREFIX}.${code}.a.${checksum(program.text({ tag: '', calls: texts }))}.`;
      const read = (pasted: string): OutputFault | undefined => {
        const outputs = outputsIn(pasted);
        if (typeof outputs === 'string') return outputs;
        const output = outputs.findLast((it) => it.tag === tag);
        if (!output) return outputs.some((it) => it.code === code) ? 'other_trip' : 'other_code';
        const results = unpackCalls(output.payload, carried.length);
        for (const [at, { index, call }] of carried.entries())
          tell(check, index, call, results[at], program);
        return undefined;
      };
      await carry({ text: program.text({ tag, calls: texts }), tag, read });
    },
    stop() {},
  };
}

function written({ arguments: values, limitMs, recording }: Call): string {
  const { cap = 0, detail = false, halts = false } = recording ?? {};
  const settings = [Math.min(cap, MOST_EVENTS), +detail, +halts, Math.min(limitMs, MOST_MS)];
  return [...settings, tokensOf(JSON.parse(values))].join(' ');
}

function tell(
  check: Check,
  index: number,
  call: Call,
  called: Called | undefined,
  program: Program,
): void {
  if (!called || called.result[0] === UNFINISHED) return;
  const { result, events, isCut } = called;
  const outcome =
    result[0] === TIMED_OUT
      ? ({ type: 'timed_out', limitMs: Math.min(call.limitMs, MOST_MS) } as const)
      : outcomeOf(result, program);
  if (!call.recording) {
    check.tell(index, outcome);
    return;
  }
  if (call.isOther) check.tell_other_sites(program.sites);
  else check.tell_sites(program.sites);
  const { work } = recordedIn(result);
  check.tell_recorded(index, { ...outcome, work }, Int32Array.from(events), isCut);
}
