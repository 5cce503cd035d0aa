// What the user brings: a problem's name, its examples and one or two solutions.
import { html, nothing } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { readExamples } from '../../check/any/examples.ts';
import { MAX_TIME_LIMIT_SECONDS } from '../../check/examine.ts';
import { guessLanguage } from '../../check/guess.ts';
import { choice, type View } from '../../figure/views/parts.ts';
import { LANGUAGES } from '../../generated/languages.ts';
import { anyPageWords } from '../../i18n/any-page.ts';
import type { CheckWords } from '../../i18n/check.ts';
import { CODE_LANGUAGES } from '../../languages/list.ts';
import { CodeEditor } from '../check/editor.ts';
import { button } from '../check/views.ts';
import type { Boards } from './boards.ts';
import { examplesView, valueIn } from './examples-view.ts';
import { type AnyModel, SOLUTIONS } from './model.ts';
import { languageOf } from './runner.ts';

export class Pastes {
  /** A pair for each problem, so that an editor's own undo never crosses to another's code. */
  readonly #editors = new Map<string, CodeEditor[]>();

  constructor(
    private readonly model: AnyModel,
    private readonly boards: Boards,
  ) {}

  get editors(): CodeEditor[] {
    const { model } = this;
    const { id } = model.problems.state;
    const pair =
      this.#editors.get(id) ??
      SOLUTIONS.map(
        (whose) =>
          new CodeEditor(model.problems.open[whose].source, {
            onChange: (source) => model.write(whose, source),
            onRun: () => (whose === 'own' ? model.check() : model.compare()),
          }),
      );
    this.#editors.set(id, pair);
    return pair;
  }

  /** A paste outside every field fills the one that it is for, unless that would replace something. */
  take(text: string): void {
    const { model } = this;
    const { open } = model.problems;
    const whose = SOLUTIONS.find((it) => !open[it].source.trim());
    const isCode = !!guessLanguage(text);
    if (text.includes('[[bfs-puzzle')) model.trips.read(text);
    else if (!isCode && !open.examples.trim()) model.problems.change({ examples: text });
    else if (whose && (isCode || 'code' in readExamples(text, {}))) model.write(whose, text);
  }

  /** Gives the editors their code, and marks the lines that the figures are at. */
  showCode(words: CheckWords): void {
    const { model, boards } = this;
    const isCurrent = !model.isOld;
    const { result } = model.state.said ?? {};
    for (const [at, whose] of SOLUTIONS.entries()) {
      const editor = this.editors[at] as CodeEditor;
      const { running = [] } = isCurrent ? (boards.panels[at]?.figure.lines ?? {}) : {};
      const isAbout = isCurrent && at === (model.state.said?.solution ?? 0);
      editor.show(model.problems.open[whose], anyPageWords[words.lang].whose[at] as string);
      editor.mark(
        { running, wrong: isAbout && running.length === 0 ? result?.line : undefined },
        isAbout ? result?.cause : undefined,
      );
    }
  }

  view(words: CheckWords): View {
    const { model } = this;
    const { problems } = model;
    const own = anyPageWords[words.lang];
    const { all, id, removed } = problems.state;
    const names = [...all].map(
      ([it, { name }], at) => [it, name.trim() || own.unnamed(at + 1)] as const,
    );
    const languages = CODE_LANGUAGES.map((it) => [it, LANGUAGES[it].name] as const);
    const language = (whose: (typeof SOLUTIONS)[number]): View =>
      choice(words.language, languages, languageOf(problems.open[whose]), (it) =>
        problems.change({ [whose]: { ...problems.open[whose], language: it } }),
      );
    const [editor, otherEditor] = this.editors;
    return html`<p class="rule">${own.intro}</p>
      <div class="row any-problems">
        ${all.size > 1 ? choice(own.problems, names, id, (it) => problems.choose(it)) : nothing}
        <label>${own.name} <input maxlength="100" .value=${live(problems.open.name)} @input=${(event: Event) => problems.change({ name: valueIn(event) })}></label>
        ${button(own.add, () => problems.add())}${button(own.remove, () => problems.remove())}
        ${removed ? button(own.restore, () => problems.restore()) : nothing}
      </div>
      ${examplesView(model, words.lang)}
      <div class="any-field marked-code">
        <div class="row spread"><span>${own.whose[0]}</span>${language('own')}</div>
        ${editor?.dom}
      </div>
      <details class="any-field any-other marked-code" ?open=${!!problems.open.other.source}>
        <summary>${own.other}</summary>
        ${otherEditor?.dom}
        <div class="row">${language('other')}</div>
      </details>
      <label>${words.timeLimit}
        <input type="number" min="0" max=${MAX_TIME_LIMIT_SECONDS} step="any" value=${model.state.timeLimit} @input=${(event: Event) => model.setTimeLimit(valueIn(event))}>
      </label>`;
  }
}
