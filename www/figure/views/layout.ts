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
import { icon, iconButton, type View } from './parts.ts';
import { paceView, playerView } from './player.ts';
import { queueView } from './queue.ts';

/** Up to this many cells a side, a cell is large enough to touch on a narrow phone. */
const SIDE_WITHOUT_ZOOM = 10;

export function layoutView(figure: Figure, face: Face, pointer: BoardPointer, width: number): View {
  const { narrator, session, showsSearch } = figure;
  const { settings, lang, showsQueue, showsKeys, announcement } = figure.state;
  const { setup, options } = session.state;
  const hasControls = settings.controls && (narrator ?? face.toolbar) !== undefined;
  const alert = alertText(figure);
  return html`<div class="figure" @keydown=${(event: KeyboardEvent) => onKeyDown(face.shortcuts, event)}>
    ${hasControls ? face.toolbar : nothing}
    ${narrator ? boardView(figure, face, narrator, pointer) : html`<slot></slot>`}
    ${alert ? html`<p class="alert" role="alert">${alert}</p>` : nothing}
    ${hasControls && session.board ? statusView(figure, face) : nothing}
    ${hasControls ? (face.game?.controls ?? playerView(figure)) : nothing}
    ${showsQueue ? queueView(figure, width) : nothing}
    ${hasControls ? optionsView(figure) : nothing}
    ${hasControls && showsKeys ? keysView(figure, face.shortcuts) : nothing}
    ${hasControls && showsSearch ? legendView(figure) : nothing}
    ${guard([setup, options, settings, lang], () => pageLink(figure))}
    <p class="unseen" role="status">${announcement}</p>
  </div>`;
}

function alertText({ problemText, state: { settings }, words }: Figure): string {
  const complaint = settings.complaint && words.badAttribute(...settings.complaint);
  return [problemText, complaint].filter(Boolean).join(' ');
}

function statusView(figure: Figure, { toolbar }: Face): View {
  const { remark, lang } = figure.state;
  const isUnreachable = (figure.session.state.answer ?? 0) < 0;
  const answer = html`<b class="answer ${isUnreachable ? 'none' : ''}">${figure.answerText}</b>`;
  return html`<div class="status">
    ${toolbar ? answer : nothing}
    <p class="sentence">${remark && figure.showsSearch ? html`<b>${remark.caption(lang)}</b>` : figure.sentence}</p>
  </div>`;
}

function optionsView(figure: Figure): View {
  const { camera, words } = figure;
  const { showsQueue, showsKeys } = figure.state;
  const { rows, cols, zoom } = camera.state;
  const zoomButtons = html`${iconButton('in', words.zoom.in, () => figure.zoomBy(2), camera.canZoomIn)}
    ${iconButton('out', words.zoom.out, () => figure.zoomBy(0.5), zoom > 1)}
    ${iconButton('fit', words.zoom.fit, () => figure.zoomBy(0), zoom > 1)}`;
  const queue = html`<button aria-expanded=${showsQueue} @click=${() => figure.showQueue(!figure.state.showsQueue)}>${words.queue.title}</button>`;
  return html`<div class="bar options">
    ${figure.showsSearch ? html`${paceView(figure)}${queue}` : nothing}
    <div class="group">
      ${Math.max(rows, cols) > SIDE_WITHOUT_ZOOM || zoom > 1 ? zoomButtons : nothing}
      <button class="icon" title=${words.keys.title} aria-label=${words.keys.title}
        aria-expanded=${showsKeys} @click=${() => figure.showKeys(!figure.state.showsKeys)}>${icon('keys')}</button>
    </div>
  </div>`;
}

function pageLink({ state: { settings }, session, words, showsSearch }: Figure): View {
  const { setup, options } = session.state;
  if (!settings.page || !setup) return nothing;
  const link = encodeLink(setup, linkSettings(options, settings.origin, !showsSearch));
  return html`<a class="page" href="${settings.page.split('#')[0]}#${link}" target="_blank" rel="noopener">${words.openPage} ↗</a>`;
}
