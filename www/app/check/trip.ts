// The three steps by which a compiled language is checked: copy, run elsewhere, paste back.

import { html, nothing } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { cleanSource } from '../../check/clean-source.ts';
import { cluesIn } from '../../check/clues.ts';
import { loadChecker, resemblanceOfUnfit } from '../../check/engine.ts';
import { download } from '../../check/sandbox/download.ts';
import { SourceError } from '../../check/supervisor.ts';
import type { OutputFault } from '../../check/trip/output.ts';
import { firstProgram, type ProgramId, RoundTrip } from '../../check/trip/trip.ts';
import type { View } from '../../figure/views/parts.ts';
import { LANGUAGES } from '../../generated/languages.ts';
import type { PuzzleName, Setup } from '../../generated/types.ts';
import type { CheckWords } from '../../i18n/check.ts';
import { elsewhereWords } from '../../i18n/elsewhere.ts';
import type { CompiledLanguage } from '../../languages/compiled.ts';
import { loadParser, type Parse } from '../../languages/shared/parser.ts';
import { memo } from '../../model/memo.ts';
import { type Changes, Owner } from '../../model/owner.ts';
import type { Solution } from '../../model/page-workspace.ts';
import { sameSolution } from '../../model/stored/attempts.ts';
import { copyButton } from '../copy-button.ts';
import { otherPuzzle, type Result, resultOfCheck } from './result.ts';
import { problemFor } from './run.ts';

/** The solution that is in the editor now. */
export interface Subject extends Solution {
  readonly puzzle: PuzzleName;
  readonly language: CompiledLanguage;
}

interface State {
  /** What is in the box, and the code that it was pasted for. */
  output: string;
  about?: Subject;
  fault?: OutputFault | undefined;
  next?: ProgramId | undefined;
  closeUp?: ProgramId | undefined;
}

const SAVING_MS = 10_000;

export function saveFile(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text]));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), SAVING_MS);
}

export class TripSteps extends Owner<State> {
  readonly #parsers = new Map<CompiledLanguage, Promise<Parse>>();
  readonly #tripOf = memo(
    (source: string, language: CompiledLanguage, puzzle: PuzzleName, parse: Parse) =>
      new RoundTrip({ source, language, puzzle }, parse),
  );

  constructor(
    changes: Changes,
    private readonly counterexamples: () => Setup[],
    private readonly onResult: (result: Result, about: Subject) => void,
  ) {
    super(changes, { output: '' });
  }

  /** Starts the download, so that a press of the button can still write to the clipboard. */
  prepare(language: CompiledLanguage): Promise<Parse> {
    const signal = new AbortController().signal;
    const parser =
      this.#parsers.get(language) ??
      loadParser(language, (file) => download(`parsers/${file}`, signal));
    this.#parsers.set(language, parser);
    parser.catch(() => {});
    return parser;
  }

  view(subject: Subject, words: CheckWords): View {
    const own = elsewhereWords[words.lang];
    const { about } = this.state;
    const isCurrent = about?.puzzle === subject.puzzle && sameSolution(about, subject);
    const { output, fault, next, closeUp } = isCurrent ? this.state : ({ output: '' } as State);
    const copy = (label: string, id: () => ProgramId, isPrimary = false) =>
      copyButton(label, () => this.#program(subject, id()), isPrimary);
    const { fileName } = LANGUAGES[subject.language];
    return html`<div class="check-trip">
      <ol>${own.steps.map((step) => html`<li>${step}</li>`)}</ol>
      <div class="row">
        ${copy(own.copy, () => this.#first, true)}
        <button type="button" @click=${() => this.#save(subject, fileName)}>${own.save(fileName)}</button>
      </div>
      <label>${own.output}
        <textarea rows="2" spellcheck="false" autocapitalize="off" placeholder="[[bfs-puzzle…]]" .value=${live(output)}
          @focus=${(event: Event) => (event.target as HTMLTextAreaElement).select()}
          @input=${(event: Event) => this.read(subject, (event.target as HTMLTextAreaElement).value)}></textarea>
      </label>
      ${fault ? html`<p class="error" role="alert">${own.faults[fault]}</p>` : nothing}
      ${fault === 'compiler' ? html`<div class="row">${copy(own.copyPlain, () => ({ ...this.#first, records: false }))}</div>` : nothing}
      ${closeUp ? html`<div class="row"><span>${own.mayExplain}</span>${copy(own.copyCloseUp, () => closeUp)}</div>` : nothing}
      ${next ? html`<div class="row"><span>${next.resumes ? own.mayFinish : own.mayShrink}</span>${copy(own.copyNext, () => next)}</div>` : nothing}
    </div>`;
  }

  get #first(): ProgramId {
    return firstProgram(this.counterexamples());
  }

  async #program(subject: Subject, id: ProgramId): Promise<string> {
    const text = await this.#using(subject, (trip) => trip.program(id));
    if (text === undefined) throw new Error('There is no program');
    return text;
  }

  async #save(subject: Subject, name: string): Promise<void> {
    const text = await this.#using(subject, (trip) => trip.program(this.#first));
    if (text === undefined) return;
    saveFile(name, text);
  }

  async read(about: Subject, output: string): Promise<void> {
    this.set({ output, about, fault: undefined, next: undefined, closeUp: undefined });
    const found = output.trim() && (await this.#using(about, (trip) => trip.read(output)));
    if (!found || this.state.output !== output) return;
    if (typeof found === 'string') return this.set({ fault: found });
    this.changes.make(() => {
      this.set({ next: found.next, closeUp: found.closeUp });
      this.onResult(resultOfCheck(found.report, cleanSource(about.source).repairs), about);
    });
  }

  /** Whatever goes wrong becomes the panel's result. */
  async #using<T>(subject: Subject, use: (trip: RoundTrip) => T): Promise<T | undefined> {
    const { language, puzzle } = subject;
    try {
      const [parse] = await Promise.all([this.prepare(language), loadChecker()]);
      return use(this.#tripOf(cleanSource(subject.source).source, language, puzzle, parse));
    } catch (error) {
      this.#parsers.delete(language);
      const isUnfit = error instanceof SourceError && error.problem.code === 'no_solution';
      const solves = isUnfit
        ? resemblanceOfUnfit(puzzle, cluesIn(subject.source, true))
        : undefined;
      this.onResult(
        { ...problemFor(error), other: solves && otherPuzzle(solves, puzzle) },
        subject,
      );
      return undefined;
    }
  }
}
