import { html, nothing } from 'lit-html';
import type { View } from '../figure/views/parts.ts';

/** What is inside is made only while it is open. */
export function foldView(
  label: string,
  isOpen: boolean,
  set: (isOpen: boolean) => void,
  inside: () => unknown,
): View {
  return html`<button class="fold" aria-expanded=${isOpen} @click=${() => set(!isOpen)}>${label}</button>
    ${isOpen ? inside() : nothing}`;
}
