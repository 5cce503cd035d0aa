// The controls of play mode.
import { html, nothing, svg } from 'lit-html';
import { moreButton } from '../../figure/views/layout.ts';
import { textButton, type View } from '../../figure/views/parts.ts';
import type { Attempt } from '../../generated/types.ts';
import { asStars, isHinted, type Position, starsFor } from '../../model/game.ts';
import type { Narrator } from '../../model/narrate.ts';
import { along, angleTo, arc, arrowhead, line, type Point } from '../../scene/shapes.ts';
import { centreOf, middleOf } from '../../scene/sheet.ts';
import type { Widget } from '../widget.ts';

const MIDDLE: Point = [12, 12];

export function gameView(widget: Widget, position: Position): View {
  const { narrator, ownWords } = widget;
  const words = ownWords.game;
  if (!narrator) return nothing;
  // The pressed button may be gone after a win, and Safari gives none the focus that swipes go by.
  const keepFocus = ({ currentTarget }: Event): void => {
    const root = (currentTarget as Element).getRootNode() as ShadowRoot;
    queueMicrotask(
      () =>
        root.activeElement ??
        root.querySelector<HTMLElement>('[part=board]')?.focus({ preventScroll: true }),
    );
  };
  if (position.isWon) return wonView(widget, position, keepFocus);
  const { moves } = position;
  const best = position.best < 0 ? narrator.answer(-1) : words.best(position.best);
  const showBest = (): void =>
    widget.act(
      () => widget.game.revealBest(),
      () => best,
    );
  // Refused moves have buttons too, since pressing one is how the reader learns why.
  const buttons = position.attempts.map((attempt, index) => {
    const name = narrator.moveName(attempt);
    const [[right, down], picture] = pictureOf(narrator, position, attempt);
    return html`<button class="${attempt.refusal ? 'refused' : ''} ${isHinted(position, attempt) ? 'hinted' : ''}"
      .style=${`grid-area:${2 + down}/${2 + right}`} title=${name} aria-label=${name} @click=${() => widget.tryMove((all) => all[index])}>
      <svg viewBox="0 0 24 24" aria-hidden="true">${picture}</svg>
    </button>`;
  });
  return html`<div class="game" @click=${keepFocus}>
    <div class="pad" role="group" aria-label=${words.options}>${buttons}</div>
    <div class="score">
      <b>${words.moves(moves)}${moreButton(widget)}</b>
      ${textButton(ownWords.tools.undo, () => widget.playTurn((game) => game.undo()), moves > 0)}
      ${textButton(words.hint, () => widget.playTurn((game) => game.giveHint()))}
      ${textButton(words.restart, () => widget.playTurn((game) => game.restart()), moves > 0)}
      ${textButton(position.showsBest ? best : words.showBest, showBest)}
    </div>
  </div>`;
}

/** A move's place on the pad, which for a turn is the corner that the robot swings to, and its picture. */
function pictureOf(
  { spec }: Narrator,
  { piece }: Position,
  { move, turn, to }: Attempt,
): [Point, unknown] {
  if (!turn) {
    const sign = (more: string, less: string): number =>
      +move.includes(more) - +move.includes(less);
    const shift: Point = [sign('right', 'left'), sign('down', 'up')];
    const angle = angleTo([0, 0], shift);
    const tip = along(MIDDLE, angle, 7);
    return [
      shift,
      svg`<path d=${line(along(MIDDLE, angle, -7), tip) + arrowhead(tip, angle, 7)}></path>`,
    ];
  }
  const [before, after] = [piece, to].map((it) => middleOf(spec, it, false)) as [Point, Point];
  const start = angleTo(centreOf(turn.pivot), before);
  const sign = move === 'cw' ? 1 : -1;
  const pivot = along(MIDDLE, start + (sign * Math.PI) / 4, -9);
  const end = start + sign * 1.55;
  return [
    [Math.sign(after[0] - before[0]), Math.sign(after[1] - before[1])],
    svg`<path class="body" d=${line(pivot, along(pivot, start, 12))}></path>
      <path d=${arc(pivot, 13, start + sign * 0.45, end) + arrowhead(along(pivot, end, 13), end + sign * 1.35, 5) + line(pivot, pivot)}></path>`,
  ];
}

function wonView(widget: Widget, position: Position, keepFocus: (event: Event) => void): View {
  const words = widget.ownWords.game;
  return html`<div class="won" @click=${keepFocus}>
    <p><span class="stars" aria-hidden="true">${asStars(starsFor(position))}</span>${widget.sentence}</p>
    ${position.help ? html`<small>${words.helped[position.help]}</small>` : nothing}
    <slot name="won"></slot>
    ${textButton(words.showShortest, () => widget.review('path'))}
    ${textButton(words.watchSearch, () => widget.review('search'))}
    ${textButton(words.restart, () => widget.playTurn((game) => game.restart()))}
  </div>`;
}

export function reviewView(widget: Widget): View {
  return html`<div class="bar">${textButton(widget.ownWords.game.back, () => widget.review())}<slot name="won"></slot></div>`;
}
