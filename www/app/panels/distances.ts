// The `dist` array of a solution, one table for each layer of states.
import { html, nothing } from 'lit-html';
import { isWall } from '../../engine/setup.ts';
import type { Moment, Timeline } from '../../engine/timeline.ts';
import type { Figure } from '../../figure/figure.ts';
import type { View } from '../../figure/views/parts.ts';
import { LESSONS } from '../../generated/lessons.ts';
import type { Narrator } from '../../model/narrate.ts';
import { depthRamp, shadeOf } from '../../scene/palette.ts';
import { around, distanceTable } from '../distance-table.ts';
import type { Page } from '../page.ts';

const MAX_ROWS = 16;
const MAX_COLS = 12;

export function distancesPanel(page: Page): View {
  const { widget } = page;
  const { shown, narrator } = widget;
  const words = page.words.distances;
  if (!shown || !narrator) return nothing;
  const { setup, spec, lang } = narrator;
  const focus =
    widget.focus ?? shown.timeline.entries.piece(Math.max(0, shown.moment.current)).cell;
  const rows = around(focus.row, setup.rows, MAX_ROWS);
  const cols = around(focus.col, setup.cols, MAX_COLS);
  const isWindowed = rows.length < setup.rows || cols.length < setup.cols;
  return html`<p>${LESSONS[setup.puzzle].states[lang]}</p>
    <div class="tables">${spec.layers.map((_, pose) => table(widget, narrator, shown, { rows, cols, pose }))}</div>
    <p class="note">${words.help} ${isWindowed ? words.windowed : ''}</p>`;
}

function table(
  figure: Figure,
  { setup, origin, words, puzzleWords, spec }: Narrator,
  { timeline, moment }: { timeline: Timeline; moment: Moment },
  { rows, cols, pose }: { rows: number[]; cols: number[]; pose: number },
): View {
  const ramp = depthRamp(figure.state.palette);
  const cell = (row: number, col: number): View => {
    const entry = timeline.entryOf({ cell: { row, col }, pose });
    if (entry < 0 || entry >= moment.visited) {
      return isWall(setup, { row, col })
        ? html`<td class="wall"><span class="unseen">${words.cells.wall}</span></td>`
        : html`<td></td>`;
    }
    const depth = timeline.depth(entry);
    const isMarked = entry === figure.pointed || (entry === moment.current && !moment.ended);
    const isWaiting = moment.queue.includes(entry);
    return html`<td class="${isWaiting ? 'waiting' : ''} ${isMarked ? 'marked' : ''}"
      .style=${isWaiting ? '' : `background:${shadeOf(ramp, depth, timeline.depthSteps.length - 1)}`}
      @pointerenter=${() => figure.point(entry)} @pointerleave=${() => figure.point(-1)}>${depth + spec.start_count}</td>`;
  };
  const name = puzzleWords.layers[pose];
  const caption = html`<code>dist[r][c]${name ? `[${pose}]` : ''}</code> ${name}`;
  return distanceTable(caption, { rows, cols, origin }, cell);
}
