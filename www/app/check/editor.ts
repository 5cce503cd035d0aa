import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { javascript } from '@codemirror/lang-javascript';
import { python } from '@codemirror/lang-python';
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  StreamLanguage,
  syntaxHighlighting,
} from '@codemirror/language';
import { cpp, java, kotlin } from '@codemirror/legacy-modes/mode/clike';
import { Compartment, type Extension, StateEffect, StateField } from '@codemirror/state';
import {
  Decoration,
  type DecorationSet,
  EditorView,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  placeholder,
} from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import type { LineMarks } from '../../check/replay/guest.ts';
import type { Solution } from '../../model/workspace.ts';

const LANGUAGES: Record<string, () => Extension> = {
  javascript: () => [javascript(), placeholder('function solution(board) { … }')],
  python: () => [python(), placeholder('def solution(board): …')],
  java: () => [StreamLanguage.define(java), placeholder('class Solution { … }')],
  cpp: () => [StreamLanguage.define(cpp), placeholder('int solution(…) { … }')],
  kotlin: () => [StreamLanguage.define(kotlin), placeholder('class Solution { … }')],
};

const setMarks = StateEffect.define<DecorationSet>();
const marksField = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (marks, { effects, changes }) =>
    effects.find((effect) => effect.is(setMarks))?.value ?? marks.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

/** CodeMirror. Its colours are in `panel.css`, so they follow the page's theme unaided. */
export class Editor {
  readonly #view: EditorView;
  readonly #settings = new Compartment();
  #configured = '';
  #marked = '';
  /** The text as it was last shown or reported. */
  #source: string;

  constructor(source: string, handlers: { onChange(source: string): void; onRun(): void }) {
    this.#source = source;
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
        marksField,
        EditorView.updateListener.of(({ docChanged, state }) => {
          const typed = docChanged ? state.doc.toString() : this.#source;
          if (typed === this.#source) return;
          this.#source = typed;
          handlers.onChange(typed);
        }),
      ],
    });
  }

  get dom(): HTMLElement {
    return this.#view.dom;
  }

  show({ source, language }: Solution, label: string): void {
    if (source !== this.#source) {
      this.#source = source;
      this.#view.dispatch({
        changes: { from: 0, to: this.#view.state.doc.length, insert: source },
      });
    }
    if (this.#configured === language + label) return;
    this.#configured = language + label;
    const attributes = EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' });
    this.#view.dispatch({
      effects: this.#settings.reconfigure([LANGUAGES[language]?.() ?? [], attributes]),
    });
  }

  /** Colours some lines, and brings the last into the editor's view without moving the page. */
  mark({ running, wrong, ran = [] }: LineMarks): void {
    const { state, scrollDOM } = this.#view;
    const classes = new Map(
      [
        ...ran.map((line) => [line, 'line-ran'] as const),
        ...running.map((line) => [line, 'line-running'] as const),
        [wrong ?? 0, 'line-wrong'] as const,
      ].filter(([line]) => line >= 1 && line <= state.doc.lines),
    );
    if (this.#marked === `${[...classes]}`) return;
    this.#marked = `${[...classes]}`;
    const marks = [...classes].map(([line, name]) =>
      Decoration.line({ class: name }).range(state.doc.line(line).from),
    );
    this.#view.dispatch({ effects: setMarks.of(Decoration.set(marks, true)) });
    const last = wrong ?? running.at(-1);
    if (!last || !classes.has(last)) return;
    const { top, height } = this.#view.lineBlockAt(state.doc.line(last).from);
    const isInView =
      top >= scrollDOM.scrollTop &&
      top + 2 * height <= scrollDOM.scrollTop + scrollDOM.clientHeight;
    if (!isInView) scrollDOM.scrollTop = top - scrollDOM.clientHeight / 2;
  }

  focus(): void {
    this.#view.focus();
  }

  /** Selects a line, counted from 1, and scrolls the editor to it. */
  selectLine(number: number): void {
    const { doc } = this.#view.state;
    const { from, to } = doc.line(Math.max(1, Math.min(number, doc.lines)));
    this.#view.dispatch({ selection: { anchor: to, head: from }, scrollIntoView: true });
    this.#view.focus();
  }
}
