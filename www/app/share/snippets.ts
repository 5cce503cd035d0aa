// The text that people paste into their posts.

import type { Board } from '../../engine/lettered.ts';
import { escapeMarkup } from '../../export/svg.ts';
import type { Excerpt } from '../../model/excerpt.ts';
import { encodeLink, type LinkSettings, pageSettings } from '../../model/link.ts';
import { PALETTES } from '../../scene/palette.ts';
import { boardAttributes } from '../board-attributes.ts';

export interface Figure {
  setup: Board;
  settings: LinkSettings;
  excerpt?: Excerpt | undefined;
  /** What the figure shows, in words. */
  alt: string;
  /** The folder in which readers find the site, if there is one. */
  site: URL | undefined;
}

/** A frame cannot see the post round it, so it is told the colour of the post's text. */
const TELL_COLOUR = "this.contentWindow.postMessage(getComputedStyle(this).color,'*')";

/** Braces and line ends too, which a site generator or Markdown would take for its own. */
export const asText = (text: string): string =>
  escapeMarkup(text).replace(/[{}\n]/g, (it) => `&#${it.charCodeAt(0)};`);

/** The smaller script does, unless readers are to edit or play. */
export function tagOf({ settings }: Figure): string {
  return settings.mode ? 'bfs-puzzle' : 'bfs-figure';
}

export function pageLink({ setup, settings }: Figure, site: URL): string {
  return `${site.href}${settings.run ? 'replay.html' : ''}#${encodeLink(setup, pageSettings(setup, settings))}`;
}

export function embedLink({ setup, settings }: Figure, site: URL): string {
  return `${site.href}embed.html#${encodeLink(setup, settings)}`;
}

export function attributesOf({ setup, settings, site }: Figure): [name: string, value: string][] {
  const all = Object.entries({
    ...boardAttributes(setup),
    ...settings,
    code: undefined,
    source: undefined,
    page: site?.href,
  });
  return all.filter((attribute): attribute is [string, string] => attribute[1] !== undefined);
}

/** One line, which Markdown passes through untouched. It is a <div>, since editors remove unknown tags. */
export function markupOf(figure: Figure): string {
  const attributes = attributesOf(figure).map(
    ([name, value]) => ` data-${name}="${asText(value)}"`,
  );
  const { alt, excerpt } = figure;
  const listing = excerpt
    ? `<pre data-first-line="${excerpt.firstLine}">${asText(excerpt.lines.join('\n').replace(/^\n/, ' \n'))}</pre>`
    : '';
  return `<div data-${tagOf(figure)}=""${attributes.join('')}>${asText(alt)}${listing}</div>`;
}

export function scriptLine(figure: Figure, site: URL): string {
  return `<script src="${escapeMarkup(site.href)}${tagOf(figure)}.js" async></script>`;
}

/** `script` is an element's source, in which the bundler has left no closing tag. */
export function inlineScript(script: string): string {
  return `<script>${script.trim()}</script>`;
}

export function htmlFile(figure: Figure, script: string): string {
  const { lang = 'en', theme } = figure.settings;
  const background =
    theme === 'dark' || theme === 'light' ? `; background: ${PALETTES[theme].background}` : '';
  return `<!doctype html>
<html lang="${lang}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="${theme ?? 'light dark'}">
<title>bfs-puzzle</title>
<body style="max-width: 760px; margin: 24px auto${background}">
${markupOf(figure)}
${inlineScript(script)}
</body>
</html>
`;
}

export function iframeSnippet(figure: Figure, site: URL, height: number): string {
  const [src, title] = [embedLink(figure, site), figure.alt].map(asText);
  return `<iframe src="${src}" title="${title}" width="100%" height="${height}" style="border:0" loading="lazy" onload="${TELL_COLOUR}"></iframe>\n\n`;
}

export function markdownText(text: string): string {
  return text.replace(/[[\]\\<>`*_&{}]/g, '\\$&');
}

/** The picture links to the page, where readers can open that. */
export function markdownSnippet(figure: Figure, fileName: string): string {
  const picture = `![${markdownText(figure.alt)}](${fileName})`;
  const link =
    figure.site &&
    pageLink(figure, figure.site).replace(/[()]/g, (bracket) => (bracket === '(' ? '%28' : '%29'));
  return link ? `[${picture}](${link})` : picture;
}
