// The queue, a few states at a time. Its back is always in view.
import { html, nothing } from 'lit-html';
import { cellsOf, isStacked } from '../../engine/spec.ts';
import { clamp } from '../../model/clamp.ts';
import type { Figure } from '../figure.ts';
import { iconButton, type View } from './parts.ts';

const CHIP_WIDTH = 90;
const NUMBER_WIDTH = 25;
const LABELS_WIDTH = 150;

export function queueView(figure: Figure, width: number): View {
  const { shown, narrator } = figure;
  if (!shown || !narrator) return nothing;
  const { timeline, moment } = shown;
  const { queue } = moment;
  const words = figure.words.queue;
  const { queueScroll } = figure.state;
  const others = figure.session.state.otherSearch?.run.entries[0]?.others?.length ?? 0;
  const room = Math.max(
    2,
    Math.floor((width - LABELS_WIDTH) / (CHIP_WIDTH + others * NUMBER_WIDTH)),
  );
  const page = queue.length > room ? room - 1 : room;
  const first = clamp(
    queueScroll?.step === moment.step ? queueScroll.past : 0,
    0,
    queue.length - room,
  );
  const inView = Array.from({ length: Math.min(page, queue.length - first) }, (_, i) =>
    queue.at(first + i),
  );
  const hidden = queue.length - 1 - first - inView.length;

  const chip = (entry: number): View => {
    const piece = timeline.entries.piece(entry);
    const [cell, last] = cellsOf(narrator.spec, piece);
    const point = (): void => {
      figure.camera.reveal(cell);
      figure.point(entry);
    };
    const leave = (): void => figure.point(-1);
    const isUpright = last ? last.row > cell.row : piece.layer > 0;
    const lying =
      (last || narrator.spec.has_costs) && html`<i class="pose ${isUpright ? 'upright' : ''}"></i>`;
    const stacked = isStacked(narrator.spec) && html`<i class="pose layer-${piece.layer}"></i>`;
    return html`<li><button class="chip ${entry === figure.pointed ? 'pointed' : ''}"
      title=${narrator.state(piece)} aria-label=${figure.describeEntry(entry)}
      @pointerenter=${point} @focus=${point} @pointerleave=${leave} @blur=${leave}>
      ${narrator.cell(cell)}${lying || stacked || nothing} <small>${narrator.numberOn(timeline, entry)}</small>
    </button></li>`;
  };
  const note = (text: string): View => html`<li class="more">${text}</li>`;
  const states = html`${note(first > 0 ? `+${first}` : words.front)}
    ${inView.map(chip)}
    ${hidden > 0 ? note(`+${hidden}`) : nothing}
    ${hidden >= 0 ? chip(queue.at(queue.length - 1)) : nothing}
    ${note(words.back)}`;
  return html`<div class="queue" part="queue" role="group" aria-label=${words.title}>
    <div class="ends">
      <b>${words.title} (${queue.length})</b><span>${figure.session.state.otherSearch ? '' : narrator.words.queue}</span>
      ${iconButton('back', words.earlier, () => figure.scrollQueue(first - page), first > 0)}
      ${iconButton('next', words.later, () => figure.scrollQueue(first + page), hidden > 0)}
    </div>
    <ol>${queue.length ? states : note(words.empty)}</ol>
  </div>`;
}
