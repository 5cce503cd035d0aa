import { html } from 'lit-html';
import type { View } from '../figure/views/parts.ts';
import { langOf } from '../i18n/lang.ts';
import { pageWords } from '../i18n/page.ts';

const CONFIRMATION_MS = 1600;

/** A button that copies a text and says whether it did. */
export function copyButton(
  label: string,
  text: () => string | Promise<string>,
  primary = false,
): View {
  const onClick = (event: Event): void => {
    const button = event.currentTarget as HTMLElement;
    void confirmCopy(button, async () => navigator.clipboard.writeText(await text()));
  };
  return copyingButton(label, onClick, primary);
}

export function copyingButton(
  label: string,
  onClick: (event: Event) => void,
  primary = false,
): View {
  return html`<button class="copy ${primary ? 'primary' : ''}" @click=${onClick}>
    <span>${label}</span><output aria-live="polite"></output>
  </button>`;
}

export async function confirmCopy(button: HTMLElement, copy: () => Promise<void>): Promise<void> {
  const words = pageWords[langOf(document.documentElement.lang)];
  const output = button.querySelector('output') as HTMLOutputElement;
  output.value = await copy().then(
    () => words.copied,
    () => words.notCopied,
  );
  setTimeout(() => output.replaceChildren(), CONFIRMATION_MS);
}
