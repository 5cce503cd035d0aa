// The header's choice of a problem, found by its name in either language or by its number.
import { html, nothing } from 'lit-html';
import { specOf } from '../engine/spec.ts';
import type { View } from '../figure/views/parts.ts';
import { PUZZLE_NAMES, type PuzzleName } from '../generated/types.ts';
import { WORDS } from '../generated/words.ts';
import { LANGS, type Lang } from '../i18n/lang.ts';
import { letteredWords } from '../i18n/lettered.ts';
import { pageWords } from '../i18n/page.ts';
import { type Changes, Owner } from '../model/owner.ts';

export type Problem = PuzzleName | 'any';

const nameOf = (problem: Problem, lang: Lang): string =>
  (problem === 'any' ? letteredWords : WORDS[problem])[lang].name;

/** "Programmers 67259" */
export function numberOf(puzzle: PuzzleName, lang: Lang): string {
  const { site, number } = specOf({ puzzle }).judge;
  return `${pageWords[lang].sites[site]} ${number}`;
}

/** Syllables are taken apart, so that a Korean word matches while it is still being typed. */
const plain = (text: string): string => text.normalize('NFKD').toLowerCase();

function matching(query: string): PuzzleName[] {
  const terms = plain(query).match(/[\p{L}\p{N}]+/gu) ?? [];
  return PUZZLE_NAMES.filter((puzzle) => {
    const names = LANGS.map((lang) => nameOf(puzzle, lang) + numberOf(puzzle, lang));
    const text = plain([puzzle, ...names].join()).replaceAll(' ', '');
    return terms.every((term) => text.includes(term));
  });
}

export class Picker extends Owner<{ query?: string | undefined }> {
  constructor(
    changes: Changes,
    private readonly choose: (problem: Problem) => void,
  ) {
    super(changes, {});
    for (const type of ['pointerdown', 'focusin']) {
      document.addEventListener(type, ({ target }) => {
        const isOutside = !(target as Element).closest?.('.picker');
        if (isOutside && this.state.query !== undefined) this.set({ query: undefined });
      });
    }
  }

  view(chosen: Problem, lang: Lang): View {
    const { query } = this.state;
    const isOpen = query !== undefined;
    const name = nameOf(chosen, lang);
    return html`<div class="picker" @keydown=${(event: KeyboardEvent) => this.#onKeyDown(event)}>
      <button id="picker" aria-expanded=${isOpen} aria-label=${pageWords[lang].picker.label(name)}
        @click=${() => (isOpen ? this.#close() : this.#open())}><span>${name}</span></button>
      ${isOpen ? this.#listView(query, chosen, lang) : nothing}
    </div>`;
  }

  #listView(query: string, chosen: Problem, lang: Lang): View {
    const words = pageWords[lang].picker;
    const found = matching(query);
    const option = (problem: Problem): View =>
      html`<li><button aria-current=${problem === chosen} @click=${() => this.#pick(problem)}>
        <span>${nameOf(problem, lang)}</span> ${problem === 'any' ? nothing : html`<small>${numberOf(problem, lang)}</small>`}
      </button></li>`;
    const onSubmit = (event: Event): void => {
      event.preventDefault();
      this.#pick(found[0] ?? 'any');
    };
    return html`<div class="problems">
      <form @submit=${onSubmit}>
        <input type="search" autocomplete="off" aria-label=${words.find} placeholder=${words.find}
          @input=${({ target }: Event) => this.set({ query: (target as HTMLInputElement).value })}>
      </form>
      <p class="note" role="status">${found.length ? nothing : words.none}</p>
      <ul>${[...found, 'any' as const].map(option)}</ul>
    </div>`;
  }

  #open(): void {
    this.set({ query: '' });
    // A phone's keyboard would cover the list.
    if (matchMedia('(pointer: fine)').matches)
      queueMicrotask(() => document.querySelector<HTMLElement>('.picker input')?.focus());
  }

  #close(): void {
    this.set({ query: undefined });
    document.getElementById('picker')?.focus();
  }

  #pick(problem: Problem): void {
    this.#close();
    this.choose(problem);
  }

  #onKeyDown(event: KeyboardEvent): void {
    if (this.state.query === undefined || event.isComposing) return;
    const stops = [...document.querySelectorAll<HTMLElement>('.picker :is(input, button)')];
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (by) stops[stops.indexOf(event.target as HTMLElement) + by]?.focus();
    else if (event.key === 'Escape') this.#close();
    else return;
    event.preventDefault();
  }
}
