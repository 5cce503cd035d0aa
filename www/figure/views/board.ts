// The canvas, with its rulers and what is laid over it.
import { html, nothing } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import type { Narrator } from '../../model/narrate.ts';
import { rulerTicks } from '../../scene/rulers.ts';
import type { Point } from '../../scene/shapes.ts';
import { middleOf } from '../../scene/sheet.ts';
import type { Face } from '../face.ts';
import type { Figure } from '../figure.ts';
import type { BoardPointer } from '../pointer.ts';
import type { View } from './parts.ts';

/** A larger board is read with the cursor keys instead of as a table. */
const MAX_CELLS_IN_TABLE = 400;

export function boardView(
  figure: Figure,
  face: Face,
  narrator: Narrator,
  pointer: BoardPointer,
): View {
  const { settings, lang } = figure.state;
  const { px, zoom } = figure.camera.state;
  // A toolbar comes with the answer, shown all the time. Its room is kept, so that nothing shifts.
  const isUnreachable = figure.showsSearch && (figure.session.state.answer ?? 0) < 0;
  const hasVerdict = isUnreachable && !(face.toolbar && settings.controls);
  // On a phone, a swipe that starts on the robot moves it, and any other scrolls the page.
  const grip = face.game && placeAt(figure, middleOf(narrator.spec, face.game.piece, false));
  return html`<div class="stage">
    <div class="frame">
      ${px ? rulers(figure, narrator) : nothing}
      <div part="board" data-tool=${face.tool} ?data-zoomed=${zoom > 1} tabindex="0"
        role="application" aria-label=${narrator.board()} @blur=${() => figure.hideCursor()} @wheel=${pointer}
        @pointerdown=${pointer} @pointermove=${pointer} @pointerup=${pointer}
        @pointercancel=${pointer} @pointerleave=${pointer}>
        <div class="cells"></div>
        <canvas aria-hidden="true"></canvas>
        ${grip ? html`<div class="grip" .style=${grip}></div>` : nothing}
      </div>
      ${tip(figure, narrator)}
      </div>
  </div>
  ${hasVerdict ? html`<p class="verdict">${figure.shown?.moment.ended ? figure.answerText : nothing}</p>` : nothing}
  ${guard([narrator.setup, lang, narrator.origin], () => table(narrator))}`;
}

/** Set as a property, because a strict Content-Security-Policy refuses `style` attributes. */
function placeAt({ camera }: Figure, [x, y]: Point): string {
  const [left, top] = camera.corner;
  const { px, width, height } = camera.state;
  const share = (at: number, pixels: number): number => (at * px) / pixels || 0;
  return `--x:${share(x - left, width)};--y:${share(y - top, height)}`;
}

function rulers(figure: Figure, { origin }: Narrator): View {
  const { camera } = figure;
  const { px, width, height } = camera.state;
  const { top, left, bottom, right } = camera.extent;
  const [x, y] = camera.corner;
  const numbers = (first: number, end: number, from: number, pixels: number): View[] =>
    rulerTicks(first, end, px, origin)
      .filter((index) => index + 0.5 >= from && index + 0.5 <= from + pixels / px)
      .map((index) => {
        const place = placeAt(figure, [index + 0.5, index + 0.5]);
        return html`<span .style=${place}>${index + origin}</span>`;
      });
  return html`<div class="ruler cols" aria-hidden="true">${numbers(left, right, x, width)}</div>
    <div class="ruler rows" aria-hidden="true">${numbers(top, bottom, y, height)}</div>`;
}

function tip(figure: Figure, { spec }: Narrator): View {
  const { pointed, shown } = figure;
  if (pointed < 0 || !shown) return nothing;
  const place = placeAt(figure, middleOf(spec, shown.timeline.entries.piece(pointed), true));
  return html`<p class="tip" .style=${place}>${figure.describeEntry(pointed)}</p>`;
}

function table(narrator: Narrator): View {
  const { rows, cols } = narrator.setup;
  if (rows * cols > MAX_CELLS_IN_TABLE) return nothing;
  const upTo = (length: number): number[] => [...Array(length).keys()];
  const row = (row: number): View =>
    html`<tr>
      <th scope="row">${row + narrator.origin}</th>
      ${upTo(cols).map((col) => html`<td>${narrator.contents({ row, col })}</td>`)}
    </tr>`;
  return html`<div class="unseen"><table aria-label=${narrator.board()}><tbody>
    <tr><td></td>${upTo(cols).map((col) => html`<th scope="col">${col + narrator.origin}</th>`)}</tr>
    ${upTo(rows).map(row)}
  </tbody></table></div>`;
}
