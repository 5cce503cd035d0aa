import { answerText } from '../engine/answer.ts';
import type { Board } from '../engine/lettered.ts';
import { answerOf } from '../engine/setup.ts';
import type { Moment, Timeline } from '../engine/timeline.ts';
import type { Cell, Entry, Footprint, Setup } from '../generated/types.ts';
import type { Lang } from '../i18n/lang.ts';
import { letteredWords } from '../i18n/lettered.ts';
import { type RunWords, runWords } from '../i18n/run.ts';
import { DivergenceNarrator } from './divergence-narrator.ts';
import { Narrator } from './narrate.ts';
import type { Grain } from './place.ts';
import { hasRules, isModelled, isWhole, pieceOf, type Run, stepOfNote } from './run.ts';

/** Tells what a solution did, in its own coordinates. */
export class RunNarrator extends Narrator {
  readonly own: RunWords;

  constructor(
    readonly run: Run<Board>,
    lang: Lang,
  ) {
    super(run.setup, lang, run.origin);
    this.own = runWords[lang];
  }

  override cell({ row, col }: Cell): string {
    return super.cell(this.run.isSwapped ? { row: col, col: row } : { row, col });
  }

  override numberOn(_: Timeline, entry: number): string {
    return this.#number(this.#entry(entry));
  }

  override moment(_: Timeline, moment: Moment, grain: Grain): string {
    const { takes, entries } = this.run;
    if (moment.ended) return this.ending;
    if (isAtNote(this.run, moment)) return this.note as string;
    if (moment.current < 0)
      return this.own.begins(this.#entry(0).line, this.place(this.#entry(0).state));
    const last = this.#entry(moment.visited - 1);
    const begun = takes[moment.step]?.entry === moment.current ? moment.step + 1 : moment.step;
    if (grain === 'move' && last.step === begun) {
      return this.own.queues(last.line, this.place(last.state), this.#number(last));
    }
    const current = entries[moment.current] as Entry;
    const queued = grain === 'move' ? undefined : moment.tried.length;
    return this.own.takes(
      takes[begun - 1]?.line ?? 0,
      this.place(current.state),
      this.#number(current),
      queued,
    );
  }

  /** The first wrong step, or else where it crashed. */
  get note(): string | undefined {
    const { run } = this;
    if (run.divergence && hasRules(run))
      return new DivergenceNarrator(run, this).describe(run.divergence);
    return run.ending === 'threw' ? this.crash : undefined;
  }

  get crash(): string {
    const { state, parent, line } = this.#entry(this.run.takes.at(-1)?.entry ?? 0);
    const source = parent < 0 ? undefined : { line, state: this.place(this.#entry(parent).state) };
    return this.own.crash(this.place(state), source);
  }

  get ending(): string {
    const { ending, answer, isCut, setup } = this.run;
    const words = this.own.endings;
    if (setup.puzzle === 'any' && ending.startsWith('returned'))
      return isCut ? words.cut : `${letteredWords[this.lang].end}.`;
    const said =
      ending === 'returned'
        ? words.returned(this.who, answerText(answer), answerText(answerOf(setup as Setup)))
        : words[ending];
    return isCut && ending !== 'timed_out' ? `${words.cut} ${said}` : said;
  }

  get who(): string {
    return isModelled(this.run) ? this.own.solver : this.own.code;
  }

  #number({ count, depth, others }: Entry): string {
    const { words, own, spec } = this;
    const named = spec.has_costs ? words.distance : count === undefined ? own.depth : own.count;
    const number = named(count ?? this.count(depth));
    return others?.length ? `${number} [${others.join(', ')}]` : number;
  }

  place(state: Footprint): string {
    const namesBoth = this.run.namesBothCells || !isWhole(this.run.setup, state);
    return namesBoth
      ? state.cells.map((cell) => this.cell(cell)).join('–')
      : this.state(pieceOf(state));
  }

  #entry(index: number): Entry {
    return this.run.entries[index] as Entry;
  }
}

/** Whether a moment is the end of the step that there is something to say about. */
export function isAtNote(run: Run<Board>, { step, current }: Moment): boolean {
  return step === stepOfNote(run) && current === (run.takes[step - 1]?.entry ?? -1);
}
