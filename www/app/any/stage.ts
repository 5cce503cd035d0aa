// The buttons, the result, and the input with the searches of it.
import { html, nothing } from 'lit-html';
import { describeInput } from '../../check/any/describe.ts';
import { tintsOf } from '../../engine/lettered.ts';
import { choice, textButton, type View } from '../../figure/views/parts.ts';
import { anyWords } from '../../i18n/any.ts';
import { anyPageWords } from '../../i18n/any-page.ts';
import type { CheckWords } from '../../i18n/check.ts';
import { replayWords } from '../../i18n/replay.ts';
import { hasCounts } from '../../model/run.ts';
import { tintsIn } from '../../scene/ground.ts';
import { rolesView } from '../check/roles.ts';
import { activityView, button, lineButton, verdictView } from '../check/views.ts';
import { copyButton } from '../copy-button.ts';
import type { Boards } from './boards.ts';
import type { AnyModel, Chosen } from './model.ts';
import type { AnyPage } from './page.ts';
import type { Pastes } from './pastes.ts';

/** With more letters than this, the brush is picked from a list. */
const MOST_BRUSH_BUTTONS = 12;
const LONGEST_INPUT_SHOWN = 2000;

export function stageView(page: AnyPage, model: AnyModel, boards: Boards, pastes: Pastes): View {
  const words = page.checkWords;
  const { lang } = words;
  const own = anyPageWords[lang];
  const { trouble } = page.storage;
  const { running, said } = model.state;
  const ask = (task: () => Promise<void>) => async (): Promise<void> => {
    await task();
    if (!model.state.running && innerWidth <= 900)
      document.getElementById('stage')?.scrollIntoView();
  };
  const actions = {
    selectLine: (line: number) => pastes.editors[said?.solution ?? 0]?.selectLine(line),
  };
  const line = said?.result.kind !== 'problem' && !said?.result.cause && said?.result.line;
  return html`${trouble ? html`<p class="warning" role="status">${page.words.storage[trouble]}</p>` : nothing}
    <div class="row">
      ${button(
        replayWords[lang].watch,
        ask(() => model.watch()),
        true,
      )}
      ${button(
        own.check,
        ask(() => model.check()),
      )}
      ${button(
        own.compare,
        ask(() => model.compare()),
      )}
      ${running && !model.trips.state.waiting ? activityView(running.activity, words) : nothing}
      ${running ? button(words.cancel, () => model.cancel()) : nothing}
    </div>
    ${said || running ? nothing : html`<p class="note">${own.help}</p>`}
    ${model.trips.view(lang)}
    <div role="status">
      ${model.isOld && said?.result.kind !== 'problem' ? html`<p class="check-is-old">${own.isOld}</p>` : nothing}
      ${said && !(model.isOld && said.result.kind === 'problem') ? verdictView(said.result, words, actions) : nothing}
      ${line ? html`<div class="row">${lineButton(line, words, actions)}</div>` : nothing}
    </div>
    ${inputView(model, boards, words)}`;
}

function inputView(model: AnyModel, boards: Boards, words: CheckWords): View {
  const { input, examples, trial, inputs } = model;
  if (!input || !examples) return nothing;
  const { lang } = words;
  const own = anyPageWords[lang];
  const { chosen, grid, roles } = model.state;
  const nameOf = (it: Chosen): string =>
    typeof it === 'number' ? anyWords[lang].example(it + 1) : own[it];
  const grids = examples.problem.grids(input).map((_, at) => [at, `${at + 1}`] as const);
  const panels = boards.panels.slice(0, grids.length === 0 ? 0 : trial?.other ? 2 : 1);
  const { run } = boards.panels[0].figure.session.state.otherSearch ?? {};
  const { numbers } = replayWords[lang];
  const replay = trial?.own.replays[grid];
  const text = describeInput(input, examples.understood.names);
  const output = trial?.own.outcome.output;
  return html`<div class="row">
      ${choice(
        own.input,
        [...inputs.keys()].map((it) => [it, nameOf(it)] as const),
        chosen,
        (it) => model.choose(it),
      )}
      ${grids.length > 1 ? choice(own.whichGrid, grids, grid, (it) => model.showGrid(it)) : nothing}
      ${panels.length > 1 ? button(own.playBoth, () => boards.playBoth()) : nothing}
      ${panels.length > 0 ? brushView(model, boards, examples.understood.letters, words) : nothing}
    </div>
    <div class="any-boards">
      ${panels.map(({ element }, at) => html`<div>${panels.length > 1 ? html`<b>${own.whose[at]}</b>` : nothing}${element}</div>`)}
    </div>
    ${run ? html`<p class="note">${hasCounts(run) ? numbers.counts : numbers.depths} ${own.numbers} ${model.isFollowing ? own.paintToRun : nothing}</p>` : nothing}
    ${replay && !model.isOld ? rolesView({ replay }, JSON.stringify(roles ?? replay.roles) === JSON.stringify(replay.roles) ? undefined : roles, words, (it) => model.correct(it)) : nothing}
    <div class="check-case">
      <pre tabindex="0">${text.length > LONGEST_INPUT_SHOWN ? `${text.slice(0, LONGEST_INPUT_SHOWN)}…` : text}</pre>
      <div class="row">${copyButton(own.copyInput, () => input.join('\n'))}</div>
      ${output ? html`<details><summary>${words.output}</summary><pre tabindex="0">${output}</pre></details>` : nothing}
    </div>`;
}

function brushView(model: AnyModel, boards: Boards, letters: string[], { lang }: CheckWords): View {
  const own = anyPageWords[lang];
  const { brush, undo } = model.state;
  const colours = tintsIn(boards.panels[0].figure.state.palette);
  const tints = tintsOf(letters);
  const swatch = (letter: string): View =>
    html`<button class="any-brush" aria-pressed=${letter === brush} .style=${`background:${colours[tints.get(letter) ?? 0]}`}
      @click=${() => model.pickBrush(letter === brush ? undefined : letter)}>${letter}</button>`;
  return html`<div class="row" role="group" aria-label=${own.brush}>
    ${
      letters.length > MOST_BRUSH_BUTTONS
        ? choice(
            own.brush,
            [[-1, '–'], ...letters.entries()],
            letters.indexOf(brush as string),
            (at) => model.pickBrush(letters[at]),
          )
        : html`${own.brush} ${letters.map(swatch)}`
    }
    ${textButton(own.undo, () => model.undoPaint(), undo.length > 0)}
  </div>`;
}
