// The canvas, with its rulers and what is laid over it.
import { html, nothing } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { isNoWay } from '../../engine/answer.ts';
import { hasGoal } from '../../engine/spec.ts';
import type { Narrator } from '../../model/narrate.ts';
import type { Panel } from '../../scene/panels.ts';
import { rulerTicks, withRulers } from '../../scene/rulers.ts';
import type { Point } from '../../scene/shapes.ts';
import { middleOf } from '../../scene/sheet.ts';
import type { Figure } from '../figure.ts';
import type { Interaction } from '../interaction.ts';
import type { BoardPointer } from '../pointer.ts';
import type { View } from './parts.ts';

/** A larger board is read with the cursor keys instead of as a table. */
const MAX_CELLS_IN_TABLE = 400;

export function boardView(
  figure: Figure,
  interaction: Interaction,
  narrator: Narrator,
  pointer: BoardPointer,
): View {
  const { settings, lang } = figure.state;
  const { px, zoom } = figure.camera.state;
  const panels: Partial<Panel>[] = figure.panels() ?? [{}];
  // A toolbar comes with the answer, shown all the time. Its room is kept, so that nothing shifts.
  const isUnreachable =
    figure.showsSearch &&
    figure.view === 'search' &&
    isNoWay(figure.session.state.answer) &&
    hasGoal(narrator.spec);
  const hasVerdict = isUnreachable && !(interaction.toolbar && settings.controls);
  const onFocus = ({ target }: Event): void => {
    if (interaction.toolbar && (target as Element).matches(':focus-visible'))
      figure.putCursor(figure.state.cursor, true);
  };
  const frame = (
    { title, tone, layer }: Partial<Panel>,
    index: number,
  ): View => html`<div class="frame">
    ${title ? html`<b class="title ${tone ?? ''}">${title}</b>` : nothing}
    ${px ? rulers(figure, narrator) : nothing}
    <div class="board" part=${index ? nothing : 'board'} data-tool=${interaction.tool} data-layer=${layer ?? nothing} ?data-zoomed=${zoom > 1}
      tabindex=${index ? nothing : 0} role=${index ? nothing : 'application'} aria-label=${index ? nothing : narrator.board()}
      @focus=${onFocus} @blur=${() => figure.hideCursor()} @wheel=${pointer}
      @pointerdown=${pointer} @pointermove=${pointer} @pointerup=${pointer} @pointercancel=${pointer} @pointerleave=${pointer}>
      <div class="cells"></div>
      <canvas aria-hidden="true"></canvas>
      ${interaction.grips?.map((at) => html`<div class="grip" .style=${placeAt(figure, at)}></div>`)}
    </div>
    ${tip(figure, narrator, layer)}
  </div>`;
  return html`${
    panels[0]?.extent
      ? html`<ul class="panels" part="board" tabindex="0" aria-label=${narrator.board()}>${(panels as Required<Panel>[]).map(smallPanel)}</ul>`
      : html`<div class="stage" .style=${`--across:${panels.length}`}>${panels.map(frame)}</div>`
  }
  ${hasVerdict ? html`<p class="verdict">${figure.shown?.moment.ended ? figure.answerText : nothing}</p>` : nothing}
  ${guard([narrator.setup, lang, narrator.origin], () => table(narrator))}`;
}

function smallPanel({ title, notes, tone, extent }: Required<Panel>): View {
  const { top, left, bottom, right } = withRulers(extent);
  return html`<li>
    <canvas aria-hidden="true" .style=${`--shape:${(right - left) / (bottom - top)}`}></canvas>
    <b class=${tone}>${title}</b>${notes.map((note) => html`<span>${note}</span>`)}
  </li>`;
}

/** Set as a property, because a strict Content-Security-Policy refuses `style` attributes. */
function placeAt({ camera }: Figure, [x, y]: Point): string {
  const [left, top] = camera.corner;
  const { px, width } = camera.state;
  return `--x:${(x - left) * px}px;--y:${(y - top) * px}px;--share:${((x - left) * px) / width || 0}`;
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

function tip(figure: Figure, { spec }: Narrator, layer: number | undefined): View {
  const { pointed, shown } = figure;
  if (pointed < 0 || !shown) return nothing;
  const piece = shown.timeline.entries.piece(pointed);
  if (piece.layer !== (layer ?? piece.layer)) return nothing;
  const place = placeAt(figure, middleOf(spec, piece, layer === undefined));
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
