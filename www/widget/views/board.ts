// The canvas, with its rulers and what is laid over it.
import { html, nothing } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import type { Narrator } from '../../model/narrate.ts';
import { rulerTicks } from '../../scene/rulers.ts';
import type { Point } from '../../scene/shapes.ts';
import { middleOf } from '../../scene/sheet.ts';
import type { BoardPointer } from '../pointer.ts';
import type { Viewer } from '../viewer.ts';
import type { View } from './parts.ts';

/** A larger board is read with the cursor keys instead of as a table. */
const MAX_CELLS_IN_TABLE = 400;

export function boardView(viewer: Viewer, narrator: Narrator, pointer: BoardPointer): View {
  const { camera, settings, session, game, editor } = viewer;
  const { search, moment } = session;
  // The editor's controls show the answer all the time. Its room is kept, so that nothing shifts.
  const hasVerdict =
    !game && (session.quickAnswer ?? 0) < 0 && !(settings.mode === 'edit' && settings.controls);
  const onBlur = (): void => {
    viewer.cursor = undefined;
    viewer.pointed = -1;
    viewer.changed();
  };
  const tool = settings.mode === 'edit' ? editor.tool : settings.mode;
  // On a phone, a swipe that starts on the robot moves it, and any other scrolls the page.
  const grip = game && search && placeAt(viewer, middleOf(search.kind, game.piece));
  return html`<div class="stage">
    <div class="frame">
      ${camera.px ? rulers(viewer) : nothing}
      <div part="board" data-tool=${tool} ?data-zoomed=${camera.zoom > 1} tabindex="0"
        role="application" aria-label=${narrator.board()} @blur=${onBlur} @wheel=${pointer}
        @pointerdown=${pointer} @pointermove=${pointer} @pointerup=${pointer}
        @pointercancel=${pointer} @pointerleave=${pointer}>
        <div class="cells"></div>
        <canvas aria-hidden="true"></canvas>
        ${grip ? html`<div class="grip" .style=${grip}></div>` : nothing}
      </div>
      ${tip(viewer)}
      </div>
  </div>
  ${hasVerdict ? html`<p class="verdict">${moment?.ended ? narrator.words.unreachable : nothing}</p>` : nothing}
  ${guard([narrator.setup, viewer.lang, settings.origin], () => table(narrator))}`;
}

/** Set as a property, because a strict Content-Security-Policy refuses `style` attributes. */
function placeAt({ camera }: Viewer, [x, y]: Point): string {
  const [left, top] = camera.corner;
  const share = (at: number, pixels: number): number => (at * camera.px) / pixels || 0;
  return `--x:${share(x - left, camera.width)};--y:${share(y - top, camera.height)}`;
}

function rulers(viewer: Viewer): View {
  const { camera, settings } = viewer;
  const { top, left, bottom, right } = camera.extent;
  const [x, y] = camera.corner;
  const numbers = (first: number, end: number, from: number, pixels: number): View[] =>
    rulerTicks(first, end, camera.px, settings.origin)
      .filter((index) => index + 0.5 >= from && index + 0.5 <= from + pixels / camera.px)
      .map((index) => {
        const place = placeAt(viewer, [index + 0.5, index + 0.5]);
        return html`<span .style=${place}>${index + settings.origin}</span>`;
      });
  return html`<div class="ruler cols" aria-hidden="true">${numbers(left, right, x, camera.width)}</div>
    <div class="ruler rows" aria-hidden="true">${numbers(top, bottom, y, camera.height)}</div>`;
}

function tip(viewer: Viewer): View {
  const { pointed, session } = viewer;
  const { search } = session;
  if (pointed < 0 || !search || viewer.game) return nothing;
  const place = placeAt(viewer, middleOf(search.kind, search.piece(pointed)));
  return html`<p class="tip" .style=${place}>${viewer.describeEntry(pointed)}</p>`;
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
