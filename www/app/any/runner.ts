// Runs the solutions of a problem that we do not know: in a sandbox, or by trips that the user makes.
import {
  type AnyChecked,
  asSolution,
  examineAny,
  OtherSourceError,
  type Performer,
  performerOf,
  reasonFor,
  refuseProgram,
} from '../../check/any/examine.ts';
import type { Examples } from '../../check/any/examples.ts';
import { cleanSource } from '../../check/clean-source.ts';
import { download } from '../../check/sandbox/download.ts';
import { SourceError } from '../../check/supervisor.ts';
import { type Trip, tripPerformer } from '../../check/trip/calls.ts';
import { LANGUAGES } from '../../generated/languages.ts';
import type { AnySettings } from '../../generated/types.ts';
import { type CompiledLanguage, isCompiled } from '../../languages/compiled.ts';
import { CODE_LANGUAGES, type CodeLanguage, DEFAULT_LANGUAGE } from '../../languages/list.ts';
import { loadParser } from '../../languages/shared/parser.ts';
import type { Solution } from '../../model/page-workspace.ts';
import { type Activity, activityOf, Runner } from '../check/run.ts';

export interface Order {
  readonly examples: Examples;
  readonly solutions: Solution[];
  readonly settings: Omit<AnySettings, 'isByHand' | 'wraps'>;
  readonly signal: AbortSignal;
  onActivity(activity: Activity): void;
  /** Resolves once the trip has read its output. `soFar` is what earlier trips have shown. */
  carry(
    trip: Trip,
    solution: number,
    language: CompiledLanguage,
    soFar: AnyChecked | undefined,
  ): Promise<void>;
}

export function languageOf({ language }: Solution): CodeLanguage {
  return CODE_LANGUAGES.find((it) => it === language) ?? DEFAULT_LANGUAGE;
}

export class AnyRunner {
  readonly #runner = new Runner();

  async run({
    examples,
    solutions,
    settings,
    signal,
    onActivity,
    carry,
  }: Order): Promise<AnyChecked> {
    const arity = examples.understood.names.length;
    const codes = solutions.map((it) => ({
      source: cleanSource(it.source).source,
      language: languageOf(it),
    }));
    let soFar: (() => AnyChecked) | undefined;
    const start = async (solution: (typeof codes)[number], at: number): Promise<Performer> => {
      const { source, language } = solution;
      refuseProgram(source, language);
      if (!isCompiled(language))
        return performerOf(await this.#runner.start({ solution, signal, onActivity }, { arity }));
      const parse = await loadParser(language, (file) => download(`parsers/${file}`, signal));
      return tripPerformer({ source, language, arity }, parse, (trip) =>
        carry(trip, at, language, soFar?.()),
      );
    };
    try {
      const performers: Performer[] = [];
      for (const [at, code] of codes.entries())
        performers.push(await asSolution(at, () => start(code, at)));
      const isByHand = codes.some((it) => isCompiled(it.language));
      const wraps = !!codes[0] && !!LANGUAGES[codes[0].language].wraps;
      return await examineAny(
        examples.problem,
        { ...settings, isByHand, wraps },
        performers,
        (progress, report) => {
          soFar = report;
          onActivity(activityOf(progress));
        },
      );
    } catch (error) {
      const isOther = error instanceof OtherSourceError;
      const code = codes[Number(isOther)];
      if (!(error instanceof SourceError) || !code) throw error;
      throw new (isOther ? OtherSourceError : SourceError)(
        reasonFor(error.problem, code.source, code.language),
      );
    }
  }
}
