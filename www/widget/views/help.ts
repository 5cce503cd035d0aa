// What the shapes and the keys mean.
import { html } from 'lit-html';
import { MIN_DETAILED_CELL } from '../../scene/sheet.ts';
import { canTurn, shortcutsOf } from '../keys.ts';
import type { Viewer } from '../viewer.ts';
import type { View } from './parts.ts';

export function legendView(viewer: Viewer): View {
  const words = viewer.words.legend;
  const rule = canTurn(viewer) ? 'swept' : 'passed';
  const names = [
    'visited',
    'waiting',
    'current',
    'found',
    'seen',
    'refused',
    rule,
    'path',
  ] as const;
  return html`<ul class="legend ${viewer.camera.px < MIN_DETAILED_CELL ? 'plain' : ''}" aria-label=${words.label}>
    ${names.map((name) => html`<li><i class="swatch ${name}"></i>${words[name]}</li>`)}
  </ul>`;
}

export function keysView(viewer: Viewer): View {
  const words = viewer.words.keys;
  return html`<div class="keys">
    <p><b>${words.title}</b> ${words.help}</p>
    <dl>
      ${shortcutsOf(viewer).map(
        ([purpose, keys]) =>
          html`<dt>${keys.map((key) => html`<kbd>${key}</kbd>`)}</dt><dd>${words[purpose]}</dd>`,
      )}
    </dl>
  </div>`;
}
