// A run's distances beside the right ones, a pair of tables for each layer of states.
import { html, nothing } from 'lit-html';
import { compareDistances } from '../../check/replay/distances.ts';
import { RunNarrator } from '../../check/replay/narrator.ts';
import { isWall } from '../../engine/setup.ts';
import type { View } from '../../figure/views/parts.ts';
import type { Lang } from '../../i18n/lang.ts';
import { replayWords } from '../../i18n/replay.ts';
import type { Run } from '../../model/run.ts';
import { around, distanceTable } from '../distance-table.ts';

const MOST = 13;

export function distancesView(run: Run, lang: Lang): View {
  const pairOf = compareDistances(run);
  if (!pairOf) return nothing;
  const narrator = new RunNarrator(run, lang);
  const { setup, origin, spec } = narrator;
  const words = replayWords[lang].distances;
  const focus = (run.divergence?.from ?? run.entries[0]?.state)?.cells[0] ?? { row: 0, col: 0 };
  const [rows, cols] = [around(focus.row, setup.rows, MOST), around(focus.col, setup.cols, MOST)];
  const table = (pose: number, whose: 'theirs' | 'right'): View => {
    const cell = (row: number, col: number): View => {
      const { [whose]: depth, differs } = pairOf({ cell: { row, col }, pose });
      const isBlocked = depth === undefined && isWall(setup, { row, col });
      const unseen = isBlocked ? narrator.words.cells.wall : differs && words.differs;
      return html`<td class=${isBlocked ? 'wall' : differs ? 'differs' : ''}>${depth === undefined ? (differs ? '–' : '') : narrator.count(depth)}${unseen ? html`<span class="unseen"> ${unseen}</span>` : nothing}</td>`;
    };
    const caption = html`<b>${words[whose]}</b> ${narrator.puzzleWords.layers[pose]}`;
    return distanceTable(caption, { rows, cols, origin }, cell);
  };
  return html`<section class="compared" aria-label=${words.title}>
    ${spec.layers.map((_, pose) => html`<div class="tables">${table(pose, 'theirs')}${table(pose, 'right')}</div>`)}
    <p class="note">${words.help}</p>
  </section>`;
}
