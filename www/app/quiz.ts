// "Quiz me": playback stops now and then to ask what the search does next.
import { html, nothing } from 'lit-html';
import { isPlayable, samePiece, specOf } from '../engine/spec.ts';
import type { Timeline } from '../engine/timeline.ts';
import type { View } from '../figure/views/parts.ts';
import type { Piece } from '../generated/types.ts';
import { playWords } from '../i18n/play.ts';
import { Owner } from '../model/owner.ts';
import { tickAt } from '../model/place.ts';
import { moveQuestion, type Question, queueQuestion } from '../model/questions.ts';
import type { Page } from './page.ts';

interface State {
  isOn: boolean;
  /** The last question, and the search that it is about. */
  last?: { question: Question; timeline: Timeline } | undefined;
  /** The index of the option that was picked. */
  picked?: number | undefined;
}

/** So many steps play between two questions. */
const BREATHER = 2;

export class Quiz extends Owner<State> {
  constructor(private readonly page: Page) {
    super(page.changes, { isOn: false });
    page.changes.subscribe(() => this.#askIfDue());
  }

  /** The question in hand, for as long as the search stands where it was asked or answered. */
  get question(): Question | undefined {
    const { isOn, last, picked } = this.state;
    const { timeline, moment, isPlaying } = this.page.widget.player.state;
    if (!isOn || !last || last.timeline !== timeline || isPlaying || this.page.reason !== 'watch')
      return undefined;
    return moment?.tick ===
      tickAt(timeline, picked === undefined ? last.question.asked : last.question.shown)
      ? last.question
      : undefined;
  }

  turn(isOn: boolean): void {
    const { player } = this.page.widget;
    this.set({ isOn, last: undefined });
    if (!isOn) return;
    player.play();
    this.page.showBoard();
  }

  view(): View {
    const { question, page } = this;
    const { picked } = this.state;
    const { narrator, shown, player } = page.widget;
    if (!question || !narrator || !shown) return nothing;
    const words = playWords[page.state.lang].quiz;
    const { state, attempt, options, entries, answer } = question;
    const name = (option: Piece | undefined): string =>
      option ? narrator.state(option) : words.refused;
    const pick = (index: number): void => {
      this.set({ picked: index });
      player.seek(question.shown);
      this.#bringIntoView();
      requestAnimationFrame(() =>
        document.querySelector<HTMLElement>('.quiz .primary')?.focus({ preventScroll: true }),
      );
    };
    // States at one distance can be told apart only by when they were found.
    const optionView = (option: Piece | undefined, index: number): View => {
      const entry = entries?.[index];
      const clue = entry === undefined ? nothing : `quiz-clue-${index}`;
      return html`<li>
        <button aria-describedby=${clue} @click=${() => pick(index)}>${name(option)}</button>
        ${entry === undefined ? nothing : html`<small id=${clue}>${words.found(entry + 1)}</small>`}
      </li>`;
    };
    const why = attempt
      ? `${narrator.move({ from: state, attempt })}.`
      : words.longest(name(state), narrator.count(shown.timeline.depth(shown.moment.current)));
    const isRight = picked !== undefined && samePiece(options[picked], answer);
    return html`<div slot="extra" class="quiz" role="group" aria-live="polite" aria-label=${page.words.quiz}>
      ${
        picked === undefined
          ? html`<p><b>${attempt ? words.move(name(state), narrator.moveName(attempt)) : words.next}</b></p>
            <ul class="options">${options.map(optionView)}</ul>`
          : html`<p><b class=${isRight ? 'right' : 'wrong'}>${isRight ? words.right : words.wrong}</b> ${why}</p>
            <div class="row"><button class="primary" @click=${() => player.play()}>${words.goOn}</button></div>`
      }
    </div>`;
  }

  #askIfDue(): void {
    const { isOn, last } = this.state;
    const { widget, reason } = this.page;
    const { timeline, moment, isPlaying } = widget.player.state;
    if (
      !isOn ||
      !isPlaying ||
      !timeline ||
      !moment ||
      reason !== 'watch' ||
      widget.view !== 'search' ||
      !isPlayable(specOf(timeline.setup))
    )
      return;
    const since = last?.timeline === timeline ? moment.step - last.question.asked.step : BREATHER;
    if (moment.step === 0 || (since >= 0 && since < BREATHER)) return;
    const kinds =
      last && !last.question.attempt
        ? [moveQuestion, queueQuestion]
        : [queueQuestion, moveQuestion];
    const question = kinds[0]?.(timeline, moment.step) ?? kinds[1]?.(timeline, moment.step);
    if (!question) return;
    this.changes.make(() => {
      this.set({ last: { question, timeline }, picked: undefined });
      widget.player.seek(question.asked);
    });
    this.#bringIntoView();
  }

  #bringIntoView(): void {
    requestAnimationFrame(() => {
      // Further down, a phone's panel lies over the question.
      if (this.page.isNarrow) scrollTo({ top: 0 });
      document.querySelector('.quiz')?.scrollIntoView({ block: 'nearest' });
    });
  }
}
