// The board as text, and what the reader made of it.
import { html, nothing } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { describeError } from '#refusals';
import { describeNote } from '../../engine/error.ts';
import { lookalikes } from '../../engine/read.ts';
import { specOf } from '../../engine/spec.ts';
import { choice, type View } from '../../figure/views/parts.ts';
import type { Span } from '../../generated/types.ts';
import { type BoardText, MAX_CHOICES, textOf } from '../board-text.ts';
import type { Page } from '../page.ts';
import { showFault } from '../paste.ts';

const MAX_NOTES = 4;
const CONTEXT = 18;

export function textView(page: Page, box: BoardText): View {
  const { words } = page;
  const { text } = box;
  const { error } = box.state;
  const open = async ({ target }: Event): Promise<void> => {
    const input = target as HTMLInputElement;
    if (input.files?.[0]) box.paste(await textOf(input.files[0]));
    input.value = '';
    showFault(box);
  };
  return html`<div class="row spread">
      <label for="board-text" class="note">${words.text.title}</label>
      <label class="file">${words.text.open}<input type="file" @change=${open}></label>
    </div>
    <textarea id="board-text" rows="7" wrap="off" spellcheck="false" autocapitalize="off" autocorrect="off"
      aria-invalid=${error !== undefined} aria-describedby=${error ? 'board-error' : 'board-help'}
      placeholder=${text === undefined ? words.text.tooLong : ''} .value=${live(text ?? '')}
      @input=${({ target }: Event) => box.type((target as HTMLTextAreaElement).value)}></textarea>
    ${replyView(page, box)}`;
}

/** Beside a game, which a paste does not leave for the text box, where the answer is on show. */
export function pasteReplyView(page: Page, box: BoardText): View {
  if (!box.hasReply) return nothing;
  return html`<section class="drawer" aria-label=${page.words.drawers.text}>
    ${replyView(page, box)}
    <div class="row"><button @click=${() => box.dismiss()}>${page.words.text.dismiss}</button></div>
  </section>`;
}

function replyView(page: Page, box: BoardText): View {
  const { words } = page;
  const { lang } = page.state;
  const { error, given = '' } = box.state;
  const buttons = box.state.offers.map(
    (puzzle) =>
      html`<button @click=${() => box.readAs(puzzle)}>${words.text.openAs(page.nameOf(puzzle))}</button>`,
  );
  const offers = buttons.length > 0 ? html`<div class="row">${buttons}</div>` : nothing;
  return html`${
    error
      ? html`<div class="error" id="board-error" role="alert">
            ${error.code === 'several_boards' ? words.text.tooMany(MAX_CHOICES) : describeError(error, lang)}
            ${error.span ? excerpt(page, given, error.span) : nothing}
            ${offers}
          </div>`
      : html`<p class="note" id="board-help" role="status">${notes(page, box) || words.text.help}</p>${offers}`
  }
    ${choices(page, box)}`;
}

function notes(page: Page, { state: { readings, chosen } }: BoardText): string {
  const { lang } = page.state;
  const { setup, notes: all = [] } = readings[chosen] ?? {};
  const shown = all.slice(0, MAX_NOTES).map((note) => describeNote(note, lang));
  if (setup && lookalikes(setup.puzzle).length > 0) {
    const [free = '', wall = ''] = specOf(setup).tiles;
    shown.unshift(page.words.text.readAs(page.nameOf(setup.puzzle), free, wall));
  }
  return [...shown, ...(all.length > MAX_NOTES ? [`(+${all.length - MAX_NOTES})`] : [])].join(' ');
}

function choices(page: Page, box: BoardText): View {
  const { readings, chosen } = box.state;
  if (readings.length < 2) return nothing;
  const options = readings.map(({ setup }, index) => {
    const name = page.nameOf(setup.puzzle);
    return [index, `${index + 1}. ${name} ${setup.rows}×${setup.cols}`] as const;
  });
  const label = page.words.text.several(readings.length);
  return html`<div class="row">${choice(label, options, chosen, (index) => box.choose(index))}</div>`;
}

/** The line of the fault, with its place marked. */
function excerpt({ words }: Page, text: string, { start, end }: Span): View {
  const before = text.slice(Math.max(0, start - CONTEXT), start).replace(/.*\n/s, '');
  const marked = text.slice(start, Math.min(end, start + 3 * CONTEXT)).replace(/\n.*/s, '');
  const after = text
    .slice(start + marked.length, start + marked.length + CONTEXT)
    .replace(/\n.*/s, '');
  let line = 1;
  for (let at = text.indexOf('\n'); at >= 0 && at < start; at = text.indexOf('\n', at + 1)) line++;
  return html`<p class="excerpt">${words.text.line(line)} <code>${before}<mark>${marked || ' '}</mark>${after}</code></p>`;
}
