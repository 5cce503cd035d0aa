// A board, a link to one or a solution can be pasted or dropped anywhere on the page.
import { isSolution } from '../check/guess.ts';
import type { Address } from './address.ts';
import { type BoardText, choicesIn, MAX_SHOWN_LENGTH, textOf } from './board-text.ts';
import type { Page } from './page.ts';

const FIELDS = 'input:not([type=range], [type=radio]), textarea, [contenteditable], dialog';
/** It ends before a full stop or a bracket that follows it. */
const FRAGMENT = /#v=\d+&[\w%&=;+*.-]*\w/;

/** `isTakenAsCode` may claim a text for the code editor. */
export function acceptPastesAndDrops(
  page: Page,
  box: BoardText,
  address: Address,
  isTakenAsCode: (text: string) => boolean,
): void {
  const take = async (event: Event, data: DataTransfer | null): Promise<void> => {
    const text = data?.getData('text/plain') ?? '';
    // A spreadsheet copies a picture of its cells as well as their text.
    const file = event.type === 'drop' || !text ? data?.files[0] : undefined;
    const path = event.composedPath().filter((target) => target instanceof Element);
    const field = path.find((target) => target.matches(FIELDS));
    const link = file ? undefined : linkIn(text);
    const isForBox = field?.id === 'board-text' && (link !== undefined || replacesText(text));
    if (!file && (!text || (field && !isForBox))) return;
    if (event.defaultPrevented) return;
    event.preventDefault();
    if (link) {
      address.open(link);
      page.showBoard();
      return;
    }
    const given = file ? await textOf(file) : text;
    if (typeof given === 'string' && (file || !field) && isTakenAsCode(given)) return;
    box.paste(given);
    // Ctrl+Z then undoes the paste.
    if (!box.state.error) page.focusBoard();
    requestAnimationFrame(() => showFault(box));
  };
  document.addEventListener('paste', (event) => void take(event, event.clipboardData));
  document.addEventListener('drop', (event) => void take(event, event.dataTransfer));
  document.addEventListener('dragover', (event) => event.preventDefault());
}

/** The fragment of a link of ours, in a text that is not there for its board or its code. */
function linkIn(text: string): string | undefined {
  const fragment = FRAGMENT.exec(text)?.[0].replaceAll('&amp;', '&');
  if (!fragment || isSolution(text)) return undefined;
  try {
    return choicesIn(text).length > 0 ? undefined : fragment;
  } catch {
    return fragment;
  }
}

/** In the text box, a whole board replaces what is there, and anything less is an edit. */
function replacesText(pasted: string): boolean {
  if (pasted.length > MAX_SHOWN_LENGTH) return true;
  try {
    return choicesIn(pasted).some(({ setup }) => setup.rows > 1);
  } catch {
    return pasted.trim().split('\n').length > 2 || pasted.includes('[');
  }
}

/** Brings a refusal into view, which on a phone is below the board, and selects its place. */
export function showFault({ state: { error } }: BoardText): void {
  if (!error) return;
  document.getElementById('board-error')?.scrollIntoView({ block: 'nearest' });
  const box = document.getElementById('board-text') as HTMLTextAreaElement | null;
  if (error.span) box?.setSelectionRange(error.span.start, error.span.end);
}
