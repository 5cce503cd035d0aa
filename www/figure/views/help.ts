// What the shapes and the keys mean.
import { html } from 'lit-html';
import { MIN_DETAILED_CELL } from '../../scene/sheet.ts';
import type { Figure } from '../figure.ts';
import type { Shortcut } from '../interaction.ts';
import type { View } from './parts.ts';

export function legendView(figure: Figure): View {
  const { label, path, reached, ...shared } = figure.words.legend;
  // A solution's own numbers need not be distances.
  if (figure.session.state.otherSearch) shared.visited = reached;
  const { refused, ...unruled } = shared;
  const ruled = { ...shared, path, ...figure.narrator?.puzzleWords.legend };
  const entries = Object.entries(figure.session.state.lettered ? unruled : ruled).filter(
    ([, text]) => text,
  );
  return html`<ul class="legend ${figure.camera.state.px < MIN_DETAILED_CELL ? 'plain' : ''}" aria-label=${label}>
    ${entries.map(([name, text]) => html`<li><i class="swatch ${name}"></i>${text}</li>`)}
  </ul>`;
}

export function keysView(figure: Figure, shortcuts: Shortcut[]): View {
  const words = figure.words.keys;
  return html`<div class="keys">
    <p><b>${words.title}</b> ${words.help}</p>
    <dl>
      ${shortcuts.map(
        ([purpose, keys]) =>
          html`<dt>${keys.map((key) => html`<kbd>${key}</kbd>`)}</dt><dd>${purpose}</dd>`,
      )}
    </dl>
  </div>`;
}
