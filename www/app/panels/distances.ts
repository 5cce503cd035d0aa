// The `dist` array of a solution, one table for each layer of states.
import { html, nothing } from 'lit-html';
import { isWall } from '../../engine/setup.ts';
import { countOf, type Moment, type Timeline } from '../../engine/timeline.ts';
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
  const notes = [
    shown.timeline.path ? words.onPath : words.unvisited,
    widget.view === 'search' && words.point,
    isWindowed && words.windowed,
  ];
  return html`<p>${LESSONS[spec.name].states[lang]}</p>
    <div class="tables">${spec.layers.map((_, layer) => table(widget, narrator, shown, { rows, cols, layer }))}</div>
    <p class="note">${notes.filter(Boolean).join(' ')}</p>`;
}

function table(
  figure: Figure,
  { setup, origin, words, puzzleWords }: Narrator,
  { timeline, moment }: { timeline: Timeline; moment: Moment },
  { rows, cols, layer }: { rows: number[]; cols: number[]; layer: number },
): View {
  const ramp = depthRamp(figure.state.palette);
  const current = timeline.path?.[moment.step] ?? (moment.ended ? -1 : moment.current);
  const cell = (row: number, col: number): View => {
    const entry = timeline.entryOf({ cell: { row, col }, layer }, moment.visited);
    if (entry < 0 || (!timeline.path && entry >= moment.visited)) {
      return isWall(setup, { row, col })
        ? html`<td class="wall"><span class="unseen">${words.cells.wall}</span></td>`
        : html`<td></td>`;
    }
    const depth = timeline.depth(entry);
    const isMarked = entry === figure.pointed || entry === current;
    const isWaiting = moment.queue.includes(entry);
    return html`<td class="${isWaiting ? 'waiting' : ''} ${isMarked ? 'marked' : ''}"
      .style=${isWaiting ? '' : `background:${shadeOf(ramp, depth, timeline.depthSteps.length - 1)}`}
      @pointerenter=${() => figure.point(entry)} @pointerleave=${() => figure.point(-1)}>${countOf(timeline, entry)}</td>`;
  };
  const name = puzzleWords.layers[layer];
  const caption = html`<code>dist[r][c]${name ? `[${layer}]` : ''}</code> ${name}`;
  return distanceTable(caption, { rows, cols, origin }, cell);
}

/** Scrolls the drawer, and never the page, to a marked entry that a step has taken out of its view. */
export function followMarkedEntry(): (within: Element) => void {
  let last: Element | null = null;
  return (within) => {
    const entry = within.querySelector('.drawer td.marked');
    const drawer = entry?.closest('.drawer');
    const isNew = entry !== last;
    last = entry;
    if (!entry || !drawer || !isNew || entry.matches(':hover')) return;
    const { top, bottom, height } = entry.getBoundingClientRect();
    const room = drawer.getBoundingClientRect();
    // The row of column numbers lies over the top.
    if (top < room.top + height || bottom > room.bottom)
      drawer.scrollTop += top - room.top - room.height / 2;
  };
}
