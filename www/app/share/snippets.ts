// The text that people paste into their posts.

import { escapeMarkup } from '../../export/svg.ts';
import type { Setup } from '../../generated/types.ts';
import { encodeLink, type LinkSettings } from '../../model/link.ts';
import { boardAttributes } from '../board-attributes.ts';
import { isLocal } from './hosts.ts';

export interface Figure {
  setup: Setup;
  settings: LinkSettings;
  /** What the figure shows, in words. */
  alt: string;
  /** The address of the page's folder. */
  site: URL;
}

export const SCRIPT_NAME = 'bfs-puzzle.js';

export function pageLink({ setup, settings, site }: Figure): string {
  const { order, origin, mode, step } = settings;
  return `${site.href}#${encodeLink(setup, { order, 'goal-test': settings['goal-test'], origin, mode, step })}`;
}

export function embedLink({ setup, settings, site }: Figure): string {
  return `${site.href}embed.html#${encodeLink(setup, settings)}`;
}

export function elementAttributes({
  setup,
  settings,
  site,
}: Figure): [name: string, value: string][] {
  const page = isLocal(site) ? undefined : site.href;
  const all = Object.entries({ ...boardAttributes(setup), ...settings, code: undefined, page });
  return all.filter((attribute): attribute is [string, string] => attribute[1] !== undefined);
}

/** On one line inside a <div>, which Markdown passes through untouched. */
function elementMarkup(figure: Figure): string {
  const attributes = elementAttributes(figure).map(
    ([name, value]) => ` ${name}="${escapeMarkup(value)}"`,
  );
  return `<div><bfs-puzzle${attributes.join('')}>${escapeMarkup(figure.alt)}</bfs-puzzle></div>`;
}

export function elementSnippet(figure: Figure): string {
  return `<script src="${escapeMarkup(figure.site.href)}${SCRIPT_NAME}"></script>\n${elementMarkup(figure)}`;
}

/** `script` is the widget's source, in which the bundler has left no closing tag. */
export function inlineSnippet(figure: Figure, script: string): string {
  return `${elementMarkup(figure)}\n\n<script>${script.trim()}</script>`;
}

export function htmlFile(figure: Figure, script: string): string {
  return `<!doctype html>
<html lang="${figure.settings.lang ?? 'en'}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>bfs-puzzle</title>
<body style="max-width: 760px; margin: 24px auto">
${inlineSnippet(figure, script)}
</body>
</html>
`;
}

export function iframeSnippet(figure: Figure, height: number): string {
  const [src, title] = [embedLink(figure), figure.alt].map(escapeMarkup);
  return `<iframe src="${src}" title="${title}" width="100%" height="${height}" style="border:0" loading="lazy"></iframe>`;
}

export function markdownSnippet(figure: Figure, fileName: string): string {
  const link = pageLink(figure).replace(/[()]/g, (bracket) => (bracket === '(' ? '%28' : '%29'));
  return `[![${figure.alt.replace(/[[\]\\]/g, '\\$&')}](${fileName})](${link})`;
}
