// The queue, a few states at a time. Its back is always in view.

import { html, nothing } from 'lit-html';
import { clamp } from '../../model/clamp.ts';
import type { Viewer } from '../viewer.ts';
import { iconButton, type View } from './parts.ts';

const CHIP_WIDTH = 90;
const LABELS_WIDTH = 150;

export function queueView(viewer: Viewer, width: number): View {
  const { session, narrator } = viewer;
  const { search, moment } = session;
  if (!search || !moment || !narrator) return nothing;
  const words = viewer.words.queue;
  const [front, end] = [moment.current + 1, moment.visited];
  const room = Math.max(2, Math.floor((width - LABELS_WIDTH) / CHIP_WIDTH));
  const page = end - front > room ? room - 1 : room;
  const first = clamp(front + viewer.queueOffset, front, end - room);
  const shown = Array.from({ length: Math.min(page, end - first) }, (_, i) => first + i);
  const hidden = end - 1 - first - shown.length;

  const turnTo = (entry: number): void => {
    viewer.queueOffset = Math.max(0, entry - front);
    viewer.changed();
  };
  const chip = (entry: number): View => {
    const piece = search.piece(entry);
    const [cell, last] = search.cells(entry);
    const point = (): void => {
      viewer.camera.reveal(cell);
      viewer.point(entry);
    };
    const leave = (): void => viewer.point(-1);
    const lying = last && html`<i class="pose ${last.row > cell.row ? 'upright' : ''}"></i>`;
    return html`<li><button class="chip ${entry === viewer.pointed ? 'pointed' : ''}"
      title=${narrator.state(piece)} aria-label=${viewer.describeEntry(entry)}
      @pointerenter=${point} @focus=${point} @pointerleave=${leave} @blur=${leave}>
      ${narrator.cell(cell)}${lying} <small>${narrator.words.distance(search.depth(entry))}</small>
    </button></li>`;
  };
  const note = (text: string): View => html`<li class="more">${text}</li>`;
  const states = html`${note(first > front ? `+${first - front}` : words.front)}
    ${shown.map(chip)}
    ${hidden > 0 ? note(`+${hidden}`) : nothing}
    ${hidden >= 0 ? chip(end - 1) : nothing}
    ${note(words.back)}`;
  return html`<div class="queue" role="group" aria-label=${words.title}>
    <div class="ends">
      <b>${words.title} (${end - front})</b><span>${words.help}</span>
      ${iconButton('back', words.earlier, () => turnTo(first - page), first > front)}
      ${iconButton('next', words.later, () => turnTo(first + page), hidden > 0)}
    </div>
    <ol>${end > front ? states : note(words.empty)}</ol>
  </div>`;
}
