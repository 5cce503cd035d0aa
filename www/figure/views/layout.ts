// The whole element, from top to bottom.
import { html, nothing } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { encodeLink, linkSettings } from '../../model/link.ts';
import type { Face } from '../face.ts';
import type { Figure } from '../figure.ts';
import { onKeyDown } from '../keys.ts';
import type { BoardPointer } from '../pointer.ts';
import { boardView } from './board.ts';
import { keysView, legendView } from './help.ts';
import { iconButton, toggleButton, type View } from './parts.ts';
import { paceView, playerView } from './player.ts';
import { queueView } from './queue.ts';

/** Up to this many cells a side, a cell is large enough to touch on a narrow phone. */
const SIDE_WITHOUT_ZOOM = 10;

export function layoutView(figure: Figure, face: Face, pointer: BoardPointer, width: number): View {
  const { narrator, session, showsSearch, view } = figure;
  const { settings, lang, showsQueue, showsMore, announcement } = figure.state;
  const { setup, options } = session.state;
  const hasControls = settings.controls && (narrator ?? face.toolbar) !== undefined;
  const hasPlayer = hasControls && !figure.run;
  // These views are made of their sentences as much as of their shapes.
  const speaks = hasControls || view === 'path' || (view === 'compare' && !settings.caption);
  const alert = alertText(figure);
  return html`<div class="figure" @keydown=${(event: KeyboardEvent) => onKeyDown(face.shortcuts, event)}>
    ${hasControls ? face.toolbar : nothing}
    ${narrator ? boardView(figure, face, narrator, pointer) : html`<slot></slot>`}
    ${alert ? html`<p class="alert" role="alert">${alert}</p>` : nothing}
    ${hasPlayer && !face.game ? playerView(figure, moreButton(figure)) : nothing}
    ${speaks && session.board ? statusView(figure, face) : nothing}
    ${hasControls ? face.game?.controls : nothing}
    ${face.footer}
    <slot name="extra"></slot>
    ${showsQueue && view !== 'path' && !figure.run ? queueView(figure, width) : nothing}
    ${hasPlayer ? zoomView(figure) : nothing}
    ${hasPlayer && showsMore ? moreView(figure, face) : nothing}
    ${settings.caption ? html`<p class="caption" part="caption">${settings.caption}</p>` : nothing}
    ${guard([setup, options, settings, lang, showsSearch], () => pageLink(figure))}
    <p class="unseen" role="status">${announcement}</p>
  </div>`;
}

function alertText(figure: Figure): string {
  const { problemText, state, words, view, run, session } = figure;
  const lacksRun = view === 'compare' && session.board && !run;
  const complaint = state.settings.complaint ?? (lacksRun && (['run', words.aRun] as const));
  return [problemText, complaint && words.badAttribute(complaint[0], complaint[1])]
    .filter(Boolean)
    .join(' ');
}

function statusView(figure: Figure, { toolbar }: Face): View {
  const { remark, lang } = figure.state;
  const isUnreachable = (figure.session.state.answer ?? 0) < 0;
  const answer = html`<b class="answer ${isUnreachable ? 'none' : ''}">${figure.answerText}</b>`;
  return html`<div class="status" part="status">
    <p class="sentence">${remark && figure.showsSearch ? html`<b>${remark.caption(lang)}</b>` : figure.sentence}</p>
    ${toolbar ? answer : nothing}
  </div>`;
}

export function moreButton(figure: Figure): View {
  return toggleButton('more', figure.words.more, !!figure.state.showsMore, (is) =>
    figure.showMore(is),
  );
}

function zoomView(figure: Figure): View {
  const { camera, words } = figure;
  const { rows, cols, zoom } = camera.state;
  if (figure.view === 'moves' || (Math.max(rows, cols) <= SIDE_WITHOUT_ZOOM && zoom === 1))
    return nothing;
  return html`<div class="group zoom">
    ${iconButton('in', words.zoom.in, () => figure.zoomBy(2), camera.canZoomIn)}
    ${iconButton('out', words.zoom.out, () => figure.zoomBy(0.5), zoom > 1)}
    ${iconButton('fit', words.zoom.fit, () => figure.zoomBy(0), zoom > 1)}
  </div>`;
}

function moreView(figure: Figure, face: Face): View {
  const { words, showsSearch } = figure;
  const { showsQueue, showsKeys } = figure.state;
  const queue = html`<button aria-expanded=${showsQueue} @click=${() => figure.showQueue(!showsQueue)}>${words.queue.title}</button>`;
  return html`<div class="bar">
      ${showsSearch ? html`${paceView(figure)}${queue}` : nothing}
      ${toggleButton('keys', words.keys.title, showsKeys, (is) => figure.showKeys(is))}
    </div>
    ${showsKeys ? keysView(figure, face.shortcuts) : nothing}
    ${showsSearch ? legendView(figure) : nothing}`;
}

function pageLink({ state: { settings }, session, words, showsSearch }: Figure): View {
  const { setup, options } = session.state;
  if (!settings.page || !setup) return nothing;
  const link = encodeLink(setup, linkSettings(options, settings.origin, !showsSearch));
  return html`<a class="page" href="${settings.page.split('#')[0]}#${link}" target="_blank" rel="noopener">${words.openPage} ↗</a>`;
}
