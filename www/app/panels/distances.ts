// The Distances tab: the `dist` array of a solution, one table for each way that the robot can lie.

import { html, nothing } from 'lit-html';
import type { Search } from '../../engine/search.ts';
import { searchWords } from '../../i18n/search.ts';
import { clamp } from '../../model/clamp.ts';
import type { Moment } from '../../model/moment.ts';
import { depthRamp, shadeOf } from '../../scene/palette.ts';
import type { View } from '../../widget/views/parts.ts';
import type { Page } from '../page.ts';

const MAX_ROWS = 16;
const MAX_COLS = 12;

export function distancesPanel(page: Page): View {
  const { session, game, cursor } = page.viewer;
  const { search, moment } = session;
  const words = page.words.distances;
  if (game) return html`<p class="note">${words.hidden}</p>`;
  if (!search || !moment) return nothing;
  const { setup, kind } = search;
  const focus = cursor ?? search.piece(Math.max(0, moment.current)).cell;
  const rows = around(focus.row, setup.rows, MAX_ROWS);
  const cols = around(focus.col, setup.cols, MAX_COLS);
  const isWindowed = rows.length < setup.rows || cols.length < setup.cols;
  return html`<p>${words.about[setup.puzzle]}</p>
    <div class="tables">${kind.poses.map((_, pose) => table(page, search, moment, { rows, cols, pose }))}</div>
    <p class="note">${words.help} ${isWindowed ? words.windowed : ''}</p>`;
}

/** Up to `most` indices that include `focus`. They move by half a window, not with every step. */
function around(focus: number, length: number, most: number): number[] {
  const stride = Math.floor(most / 2);
  const wanted = Math.floor((focus - stride / 2) / stride) * stride;
  const first = clamp(wanted, 0, length - most);
  return Array.from({ length: Math.min(most, length) }, (_, i) => first + i);
}

function table(
  { viewer, lang }: Page,
  search: Search,
  moment: Moment,
  { rows, cols, pose }: { rows: number[]; cols: number[]; pose: number },
): View {
  const { setup } = search;
  const { origin } = viewer.settings;
  const words = searchWords[lang];
  const ramp = depthRamp(viewer.palette);
  const cell = (row: number, col: number): View => {
    const entry = search.entryAt(row, col, pose);
    if (entry < 0 || entry >= moment.visited) {
      const isWall = setup.walls[row * setup.cols + col];
      return isWall
        ? html`<td class="wall"><span class="unseen">${words.cells.wall}</span></td>`
        : html`<td></td>`;
    }
    const depth = search.depth(entry);
    const isMarked = entry === viewer.pointed || (entry === moment.current && !moment.ended);
    const isWaiting = entry > moment.current;
    return html`<td class="${isWaiting ? 'waiting' : ''} ${isMarked ? 'marked' : ''}"
      .style=${isWaiting ? '' : `background:${shadeOf(ramp, depth, moment.deepest)}`}
      @pointerenter=${() => viewer.point(entry)} @pointerleave=${() => viewer.point(-1)}>${depth}</td>`;
  };
  const name = words.puzzles[setup.puzzle].poses[pose];
  return html`<table .style=${`--cols:${cols.length + 1}`}>
    <caption><code>dist[r][c]${name ? `[${pose}]` : ''}</code> ${name}</caption>
    <tbody>
      <tr><td class="corner"></td>${cols.map((col) => html`<th scope="col">${col + origin}</th>`)}</tr>
      ${rows.map((row) => html`<tr><th scope="row">${row + origin}</th>${cols.map((col) => cell(row, col))}</tr>`)}
    </tbody>
  </table>`;
}
