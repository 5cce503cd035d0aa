import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from '@codemirror/language';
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
import { valuesOn } from '../../check/describe-cause.ts';
import { EDITORS } from '../../generated/editors.ts';
import { LANGUAGES } from '../../generated/languages.ts';
import type { Cause } from '../../generated/types.ts';
import { CODE_LANGUAGES } from '../../languages/list.ts';
import type { Solution } from '../../model/page-workspace.ts';
import type { LineMarks } from '../../model/user-search.ts';
import { classesOfLines } from './line-marks.ts';

function modeOf(language: string): Extension {
  const known = CODE_LANGUAGES.find((it) => it === language);
  return known ? [EDITORS[known](), placeholder(LANGUAGES[known].placeholder)] : [];
}

const setMarks = StateEffect.define<DecorationSet>();
const marksField = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (marks, { effects, changes }) =>
    effects.find((effect) => effect.is(setMarks))?.value ?? marks.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

interface Handlers {
  onChange(source: string): void;
  onRun(): void;
  /** A paste that would replace all the code. Returns whether it was taken elsewhere. */
  onReplace?(source: string): boolean;
}

/** CodeMirror. Its colours are in `panel.css`, so they follow the page's theme unaided. */
export class CodeEditor {
  readonly #view: EditorView;
  readonly #settings = new Compartment();
  #configured = '';
  #marked = '';
  #cause: Cause | undefined;
  /** The text as it was last shown or reported. */
  #source: string;

  constructor(source: string, handlers: Handlers) {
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
        EditorView.domEventHandlers({
          paste({ clipboardData }, { state }) {
            const { from, to } = state.selection.main;
            const isWhole = (state.sliceDoc(0, from) + state.sliceDoc(to)).trim() === '';
            return isWhole && !!handlers.onReplace?.(clipboardData?.getData('text/plain') ?? '');
          },
        }),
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
      effects: this.#settings.reconfigure([modeOf(language), attributes]),
    });
  }

  /**
   * Colours some lines, and writes a cause's values beside its own. A new cause comes into the
   * editor's view, and after that the running line does, without moving the page.
   */
  mark(marks: LineMarks, cause: Cause | undefined): void {
    const { doc } = this.#view.state;
    const classes = [...classesOfLines(marks, cause)].filter(([line]) => line <= doc.lines);
    const isNewCause = cause !== this.#cause;
    if (this.#marked === `${classes}` && !isNewCause) return;
    [this.#marked, this.#cause] = [`${classes}`, cause];
    const decorations = classes.map(([line, name]) => {
      const values = cause && valuesOn(cause, line);
      const attributes = { class: name, ...(values && { 'data-values': values }) };
      return Decoration.line({ attributes }).range(doc.line(line).from);
    });
    this.#view.dispatch({ effects: setMarks.of(Decoration.set(decorations, true)) });
    const isAtFault = isNewCause || marks.wrong;
    const line = (isAtFault && cause?.lines[0]) || (marks.wrong ?? marks.running.at(-1));
    if (line && line <= doc.lines) this.#reveal(line);
  }

  #reveal(line: number): void {
    const { scrollDOM } = this.#view;
    // The values make lines higher, so this waits until they are laid out.
    this.#view.requestMeasure({
      read: (view) =>
        view.lineBlockAt(view.state.doc.line(Math.min(line, view.state.doc.lines)).from),
      write({ top, bottom }) {
        const { scrollTop, clientHeight } = scrollDOM;
        const isInView = top >= scrollTop && bottom + (bottom - top) <= scrollTop + clientHeight;
        if (!isInView) scrollDOM.scrollTop = top - clientHeight / 2;
      },
    });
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
