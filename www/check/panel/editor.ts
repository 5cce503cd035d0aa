import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { javascript } from '@codemirror/lang-javascript';
import { python } from '@codemirror/lang-python';
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from '@codemirror/language';
import { Compartment } from '@codemirror/state';
import {
  EditorView,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  placeholder,
} from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import type { PageLanguage } from '../guess.ts';

const LANGUAGES = {
  javascript: () => [javascript(), placeholder('function solution(board) { … }')],
  python: () => [python(), placeholder('def solution(board): …')],
};

/** CodeMirror. Its colours are in `panel.css`, so they follow the page's theme unaided. */
export class Editor {
  readonly #view: EditorView;
  readonly #settings = new Compartment();
  #configured = '';

  constructor(source: string, handlers: { onChange(source: string): void; onRun(): void }) {
    const run = () => {
      handlers.onRun();
      return true;
    };
    this.#view = new EditorView({
      doc: source,
      extensions: [
        ...[lineNumbers(), history(), highlightSpecialChars(), indentOnInput(), bracketMatching()],
        indentUnit.of('    '),
        syntaxHighlighting(classHighlighter),
        keymap.of([{ key: 'Mod-Enter', run }, ...defaultKeymap, ...historyKeymap, indentWithTab]),
        this.#settings.of([]),
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (docChanged) handlers.onChange(state.doc.toString());
        }),
      ],
    });
  }

  get dom(): HTMLElement {
    return this.#view.dom;
  }

  configure(language: PageLanguage, label: string): void {
    if (this.#configured === language + label) return;
    this.#configured = language + label;
    const attributes = EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' });
    this.#view.dispatch({
      effects: this.#settings.reconfigure([LANGUAGES[language](), attributes]),
    });
  }

  /** Selects a line, counted from 1, and scrolls the editor to it. */
  selectLine(number: number): void {
    const { doc } = this.#view.state;
    const { from, to } = doc.line(Math.max(1, Math.min(number, doc.lines)));
    this.#view.dispatch({ selection: { anchor: to, head: from }, scrollIntoView: true });
    this.#view.focus();
  }
}
