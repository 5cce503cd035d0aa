// What has been made, with the buttons that take it away and a word on where it goes.
import { html, nothing } from 'lit-html';
import type { View } from '../../figure/views/parts.ts';
import { shareWords } from '../../i18n/share.ts';
import { confirmCopy, copyButton, copyingButton } from '../copy-button.ts';
import { type Format, type Host, isPicture, postFormat, writesMarkdown } from './hosts.ts';
import type { Made } from './make.ts';
import type { Sharer } from './sharer.ts';
import { markdownSnippet, markupOf, pageLink } from './snippets.ts';

const MAX_SHOWN_LENGTH = 300_000;

/** `url` is the file's. Without a format, it is a whole post. */
export function resultView(
  page: Sharer,
  host: Host,
  format: Format | undefined,
  { figure, text, file }: Made,
  url: string | undefined,
): View {
  const words = shareWords[page.state.lang];
  const copyPicture = (event: Event): void => {
    const write = async (): Promise<void> =>
      navigator.clipboard.write([new ClipboardItem({ 'image/png': file as File })]);
    void confirmCopy(event.currentTarget as HTMLElement, write);
  };
  const link = figure.site ? extra(words.copyLink, pageLink(figure, figure.site)) : nothing;
  const placing = writesMarkdown(host)
    ? extra(words.copyMarkdown, markdownSnippet(figure, file?.name ?? ''))
    : link;
  const isMarkup = format ? /element|inline|iframe/.test(format) : !file;
  const hostAdvice =
    isMarkup && (host === 'tistory' || host === 'jekyll') ? words.pasting[host] : '';
  const advice = !format
    ? words.post[postFormat(host)]
    : isPicture(format)
      ? words.placing[writesMarkdown(host) ? 'markdown' : 'upload']
      : words.advice[format];
  if (!text && !file) return nothing;
  return html`<p>${hostAdvice} ${advice}</p>
    ${host === 'github' && format === 'animated' ? html`<p class="note">${words.stillInComments}</p>` : nothing}
    ${
      text
        ? html`<div class="output">
          <textarea readonly rows="3" aria-label=${format ? words.formats[format] : words.post.title} .value=${text.length > MAX_SHOWN_LENGTH ? words.tooLong : text}></textarea>
          ${copyButton(page.words.copy, () => text, !file)}
        </div>`
        : nothing
    }
    ${
      file
        ? html`<div class="row">
          <a class="download" href=${url ?? ''} download=${file.name}>${words.download} (${Math.ceil(file.size / 1000)} KB)</a>
          ${file.type === 'image/png' && 'ClipboardItem' in globalThis ? copyingButton(words.copyPicture, copyPicture) : nothing}
        </div>`
        : nothing
    }
    ${format && isPicture(format) ? placing : nothing}`;
}

/** What only some authors need of it. */
export function extrasView(page: Sharer, format: Format | undefined, { figure, text }: Made): View {
  const words = shareWords[page.state.lang];
  if (format && isPicture(format)) return extra(words.copyAlt, figure.alt);
  if (!text || (format !== 'inline' && format !== 'element')) return nothing;
  return html`<p class="note">${words.further}</p>${extra(words.copyFigure, `${markupOf(figure)}\n`)}`;
}

function extra(label: string, value: string): View {
  return html`<div class="extra"><input readonly aria-label=${label} .value=${value}>${copyButton(label, () => value)}</div>`;
}
