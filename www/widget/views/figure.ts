// The whole element, from top to bottom.
import { html, nothing } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';

import { encodeLink, linkSettings } from '../../model/link.ts';
import { onKeyDown } from '../keys.ts';
import type { BoardPointer } from '../pointer.ts';
import type { Viewer } from '../viewer.ts';
import { boardView } from './board.ts';
import { gameView } from './game.ts';
import { keysView, legendView } from './help.ts';
import { icon, iconButton, type View } from './parts.ts';
import { paceView, playerView } from './player.ts';
import { queueView } from './queue.ts';
import { toolsView } from './tools.ts';

/** Up to this many cells a side, a cell is large enough to touch on a narrow phone. */
const SIDE_WITHOUT_ZOOM = 10;

export function figureView(viewer: Viewer, pointer: BoardPointer, width: number): View {
  const { settings, narrator, game, session } = viewer;
  const isEditing = settings.mode === 'edit';
  const hasControls = settings.controls && (narrator !== undefined || isEditing);
  const hasQueue = viewer.showsQueue && !game;
  const alert = alertText(viewer);
  return html`<div class="figure" @keydown=${(event: KeyboardEvent) => onKeyDown(viewer, event)}>
    ${hasControls && isEditing ? toolsView(viewer) : nothing}
    ${narrator ? boardView(viewer, narrator, pointer) : html`<slot></slot>`}
    ${alert ? html`<p class="alert" role="alert">${alert}</p>` : nothing}
    ${hasControls && session.board ? statusView(viewer) : nothing}
    ${hasControls ? (game ? gameView(viewer, game) : playerView(viewer)) : nothing}
    ${hasQueue ? queueView(viewer, width) : nothing}
    ${hasControls ? optionsView(viewer) : nothing}
    ${hasControls && viewer.showsKeys ? keysView(viewer) : nothing}
    ${hasControls && !game ? legendView(viewer) : nothing}
    ${guard([session.setup, settings, viewer.lang], () => pageLink(viewer))}
    <p class="unseen" role="status">${viewer.announcement}</p>
  </div>`;
}

function alertText({ problemText, settings, words }: Viewer): string {
  const complaint = settings.complaint && words.badAttribute(...settings.complaint);
  return [problemText, complaint].filter(Boolean).join(' ');
}

function statusView(viewer: Viewer): View {
  const { settings, session, remark } = viewer;
  const isUnreachable = (session.quickAnswer ?? 0) < 0;
  const answer = html`<b class="answer ${isUnreachable ? 'none' : ''}">${viewer.answerText}</b>`;
  return html`<div class="status">
    ${settings.mode === 'edit' ? answer : nothing}
    <p class="sentence">${remark && !viewer.game ? html`<b>${remark.caption}</b>` : viewer.sentence}</p>
  </div>`;
}

function optionsView(viewer: Viewer): View {
  const { camera, words, game } = viewer;
  const toggle = (name: 'showsQueue' | 'showsKeys') => (): void => {
    viewer[name] = !viewer[name];
    viewer.changed();
  };
  const zoom = html`${iconButton('in', words.zoom.in, () => viewer.zoomBy(2), camera.canZoomIn)}
    ${iconButton('out', words.zoom.out, () => viewer.zoomBy(0.5), camera.zoom > 1)}
    ${iconButton('fit', words.zoom.fit, () => viewer.zoomBy(0), camera.zoom > 1)}`;
  const queue = html`<button aria-expanded=${viewer.showsQueue} @click=${toggle('showsQueue')}>${words.queue.title}</button>`;
  return html`<div class="bar options">
    ${game ? nothing : html`${paceView(viewer)}${queue}`}
    <div class="group">
      ${Math.max(camera.rows, camera.cols) > SIDE_WITHOUT_ZOOM || camera.zoom > 1 ? zoom : nothing}
      <button class="icon" title=${words.keys.title} aria-label=${words.keys.title}
        aria-expanded=${viewer.showsKeys} @click=${toggle('showsKeys')}>${icon('keys')}</button>
    </div>
  </div>`;
}

function pageLink({ settings, session, words }: Viewer): View {
  if (!settings.page || !session.setup) return nothing;
  const href = `${settings.page.split('#')[0]}#${encodeLink(session.setup, linkSettings(settings))}`;
  return html`<a class="page" href=${href} target="_blank" rel="noopener">${words.openPage} ↗</a>`;
}
