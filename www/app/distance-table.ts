// A part of a board as a table, with its rows and columns numbered.
import { html } from 'lit-html';
import type { View } from '../figure/views/parts.ts';
import { clamp } from '../model/clamp.ts';

/** Up to `most` indices that include `focus`. They move by half a window, not with every step. */
export function around(focus: number, length: number, most: number): number[] {
  const stride = Math.floor(most / 2);
  const wanted = Math.floor((focus - stride / 2) / stride) * stride;
  const first = clamp(wanted, 0, length - most);
  return Array.from({ length: Math.min(most, length) }, (_, i) => first + i);
}

export function distanceTable(
  caption: View,
  { rows, cols, origin }: { rows: number[]; cols: number[]; origin: number },
  cell: (row: number, col: number) => View,
): View {
  return html`<table .style=${`--cols:${cols.length + 1}`}>
    <caption>${caption}</caption>
    <tbody>
      <tr><td class="corner"></td>${cols.map((col) => html`<th scope="col">${col + origin}</th>`)}</tr>
      ${rows.map((row) => html`<tr><th scope="row">${row + origin}</th>${cols.map((col) => cell(row, col))}</tr>`)}
    </tbody>
  </table>`;
}
