// The whole element, from top to bottom.
import { html, nothing } from 'lit-html';
import { isNoWay } from '../../engine/answer.ts';
import type { Figure } from '../figure.ts';
import type { Interaction } from '../interaction.ts';
import { onKeyDown } from '../keys.ts';
import { pageAddress } from '../page-link.ts';
import type { BoardPointer } from '../pointer.ts';
import { boardView } from './board.ts';
import { keysView, legendView } from './help.ts';
import { listingView } from './listing.ts';
import { iconButton, toggleButton, type View } from './parts.ts';
import { paceView, playerView } from './player.ts';
import { queueView } from './queue.ts';

/** Up to this many cells a side, a cell is large enough to touch on a narrow phone. */
const SIDE_WITHOUT_ZOOM = 10;

export function layoutView(
  figure: Figure,
  interaction: Interaction,
  pointer: BoardPointer,
  width: number,
): View {
  const { narrator, session, view } = figure;
  const { settings, showsQueue, showsMore, announcement } = figure.state;
  const hasControls = settings.controls && (narrator ?? interaction.toolbar) !== undefined;
  const hasPlayer = hasControls && !figure.run && !(session.state.lettered && !figure.shown);
  // These views are made of their sentences as much as of their shapes.
  const speaks = hasControls || view === 'path' || view === 'moves' || view === 'compare';
  const alert = alertText(figure);
  return html`<div class="figure" @keydown=${(event: KeyboardEvent) => onKeyDown(interaction.shortcuts, event)}>
    ${hasControls ? interaction.toolbar : nothing}
    ${narrator ? boardView(figure, interaction, narrator, pointer) : html`<slot></slot>`}
    ${alert ? html`<p class="alert" role="alert">${alert}</p>` : nothing}
    ${hasPlayer && !interaction.game ? playerView(figure, moreButton(figure)) : nothing}
    ${speaks && (session.board ?? figure.shown) ? statusView(figure, interaction) : nothing}
    ${hasControls ? interaction.game?.controls : nothing}
    ${interaction.footer}
    ${listingView(figure)}
    <slot name="extra"></slot>
    ${showsQueue && view !== 'path' && !figure.run ? queueView(figure, width) : nothing}
    ${hasPlayer ? zoomView(figure) : nothing}
    ${hasPlayer && showsMore ? moreView(figure, interaction) : nothing}
    ${settings.caption ? html`<p class="caption" part="caption">${settings.caption}</p>` : nothing}
    ${pageLink(figure)}
    <p class="unseen" role="status">${announcement}</p>
  </div>`;
}

function alertText(figure: Figure): string {
  const { problemText, state, words, view, givenRun, session } = figure;
  const needsRun = view === 'compare' || state.settings.playsRun;
  const lacksRun = needsRun && (session.board ?? session.state.lettered) && !givenRun;
  const [name, allowed = ''] = state.settings.complaint ?? (lacksRun ? ['run', words.aRun] : []);
  const allowedText = typeof allowed === 'string' ? allowed : allowed(words);
  return [problemText, name && words.badAttribute(name, allowedText)].filter(Boolean).join(' ');
}

function statusView(figure: Figure, { toolbar }: Interaction): View {
  const { remark, lang } = figure.state;
  const isUnreachable = isNoWay(figure.session.state.answer);
  const answer = html`<b class="answer ${isUnreachable ? 'none' : ''}" part="answer">${figure.answerText}</b>`;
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

function moreView(figure: Figure, interaction: Interaction): View {
  const { words, showsSearch } = figure;
  const { showsQueue, showsKeys } = figure.state;
  const queue = html`<button aria-expanded=${showsQueue} @click=${() => figure.showQueue(!showsQueue)}>${words.queue.title}</button>`;
  return html`<div class="bar">
      ${showsSearch ? html`${paceView(figure)}${queue}` : nothing}
      ${toggleButton('keys', words.keys.title, showsKeys, (is) => figure.showKeys(is))}
    </div>
    ${showsKeys ? keysView(figure, interaction.shortcuts) : nothing}
    ${showsSearch ? legendView(figure) : nothing}`;
}

function pageLink(figure: Figure): View {
  const address = pageAddress(figure);
  if (!address) return nothing;
  return html`<a class="page" href=${address} target="_blank" rel="noopener">${figure.words.openPage} ↗</a>`;
}
