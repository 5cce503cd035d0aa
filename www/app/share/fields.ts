// The choices in the share dialog. Each is there only where it changes what is made.
import { html, nothing } from 'lit-html';
import { linesOf } from '../../code/difference.ts';
import { isPlayable, specOf } from '../../engine/spec.ts';
import { hasQueue } from '../../export/picture.ts';
import { choice, type View } from '../../figure/views/parts.ts';
import { shareWords } from '../../i18n/share.ts';
import { clamp } from '../../model/clamp.ts';
import { THEMES } from '../../scene/palette.ts';
import { hasView, VIEWS } from '../../scene/panels.ts';
import { LOOKS, OWN_RUN, type OwnSearch, type ShareChoices, wantsGame } from './choices.ts';
import { type Format, formatFor, isFramed, isPicture } from './hosts.ts';
import type { Sharer } from './sharer.ts';
import type { Story } from './story-source.ts';

export interface Choices {
  formats: readonly Format[];
  mistakes: [string, string][];
  /** The last step, where it is known. */
  steps: number | undefined;
  isPost: boolean;
  own: OwnSearch | undefined;
  story: Story | undefined;
  canCompare: boolean;
  change(changes: Partial<ShareChoices>): void;
}

/** "Include my code", and then which of it: the lines for a figure, and the attempt for a post. */
export function ownCodeView(
  page: Sharer,
  choices: ShareChoices,
  { isPost, own, story, change }: Choices,
): View {
  const { lang } = page.state;
  const words = shareWords[lang];
  const { withOwnCode, lines, view, format } = choices;
  const code = view === OWN_RUN && format !== 'filmstrip' ? own?.code : undefined;
  if (!(isPost ? story : code)) return nothing;
  const tick = html`<label class="row"><input type="checkbox" .checked=${withOwnCode} @change=${() => change({ withOwnCode: !withOwnCode })}>${words.withOwnCode}</label>`;
  if (!withOwnCode)
    return html`${tick}${isPost ? html`<p class="note">${words.post.canTell}</p>` : nothing}`;
  if (isPost && story) {
    const options = story.failures.map(
      ({ attempt: { at }, result }) =>
        [at, `${new Date(at).toLocaleTimeString(lang)} ${result.summary[lang].title}`] as const,
    );
    const pick = choice(words.post.from, options, story.wrong.attempt.at, (attempt) =>
      change({ attempt }),
    );
    return html`${tick}${options.length > 1 ? html`<div class="fields">${pick}</div>` : nothing}`;
  }
  const count = linesOf(code?.source ?? '').length;
  const end = (side: 0 | 1): View => {
    const onChange = ({ target }: Event): void => {
      const input = target as HTMLInputElement;
      const line = clamp(Math.floor(input.valueAsNumber) || lines[side], 1, count);
      input.value = `${line}`;
      change({ lines: side ? [Math.min(lines[0], line), line] : [line, Math.max(line, lines[1])] });
    };
    return html`<input type="number" min="1" max=${count} aria-label=${words.lineEnds[side] as string} .value=${`${lines[side]}`} @change=${onChange}>`;
  };
  return html`${tick}<div class="row lines">
    <span class="note">${words.lines}</span>${end(0)}–${end(1)}
    <button @click=${() => change({ lines: [1, count] })}>${words.allLines}</button>
  </div>`;
}

export function fieldsView(
  page: Sharer,
  choices: ShareChoices,
  { formats, mistakes, steps, isPost, own, canCompare, change }: Choices,
): View {
  const words = shareWords[page.state.lang];
  const { format, view, look, place } = choices;
  const named = <T extends string>(names: readonly T[], texts: Record<T, string>) =>
    names.map((name) => [name, texts[name]] as const);
  const isLive = !isPicture(format) && format !== 'link';
  const isMoving = format === 'gif' || format === 'animated';
  const hasRules = page.puzzle !== 'any';
  const spec = specOf(page);
  const isOwn = view === OWN_RUN;
  const looks = LOOKS.filter((it) =>
    it === 'edit' ? !isOwn : it !== 'play' || (!isOwn && isPlayable(spec)),
  );
  const ours = VIEWS.filter((it) => hasView(spec, it) && (it !== 'compare' || canCompare));
  const views = named([...(own ? ([OWN_RUN] as const) : []), ...ours], {
    ...page.words.views,
    own: words.ownSearch,
  });
  // The user's search has other steps than ours.
  const pickView = (it: ShareChoices['view']): void =>
    change({ view: it, ...(isOwn && { place: { step: 0 } }) });
  const isGame = wantsGame(choices);
  const hasStep =
    view !== 'compare' &&
    !isMoving &&
    format !== 'filmstrip' &&
    !isGame &&
    !(isLive && look === 'loop');
  const onStep = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    const step = Math.min(Math.max(0, Math.floor(input.valueAsNumber)), steps ?? 0);
    if (Number.isNaN(step)) return;
    if (step !== input.valueAsNumber) input.value = `${step}`;
    change({ place: { step } });
  };
  const tick = (name: 'withCode' | 'withQueue' | 'withLegend'): View =>
    html`<label class="row"><input type="checkbox" .checked=${choices[name]} @change=${() => change({ [name]: !choices[name] })}>${words[name]}</label>`;
  const mistake = choice(words.mistake, mistakes, choices.mistake ?? mistakes[0]?.[0] ?? '', (it) =>
    change({ mistake: it }),
  );
  const theme = choice(
    words.theme,
    named(['auto', ...THEMES] as const, words.themes),
    choices.theme,
    (it) => change({ theme: it }),
  );
  if (isPost)
    return html`<div class="fields">${choices.withOwnCode || !mistakes[0] ? nothing : mistake}${theme}</div>`;
  const shown = formats.filter((it) => formatFor(view, it) === it);
  const hasExtras = isPicture(format) && format !== 'filmstrip' && (isOwn || hasQueue({ view }));
  return html`<div class="fields">
    ${isGame || !hasRules || (format === 'filmstrip' && !own) ? nothing : choice(page.words.view, views, view, pickView)}
    ${view === 'compare' ? mistake : nothing}
    ${choice(words.format, named(shown, words.formats), format, (it) => change({ format: it }))}
    ${!isPicture(format) && view !== 'compare' && (isLive || isGame) ? choice(words.look, named(looks, words.looks), look, (it) => change({ look: it })) : nothing}
    ${
      hasStep
        ? html`<label class="choice"><span>${words.step}</span>
          <input type="number" min="0" max=${steps ?? nothing} .value=${`${Math.min(place.step, steps ?? place.step)}`} @input=${onStep}
            @change=${({ target }: Event) => Object.assign(target as HTMLInputElement, { value: `${choices.place.step}` })}>
          ${place.move === undefined ? nothing : html`<span class="note">${words.afterMoves(place.move)}</span>`}
        </label>`
        : nothing
    }
    ${
      format === 'filmstrip'
        ? choice(
            words.columns,
            [1, 2, 3, 4].map((it) => [it, `${it}`] as const),
            choices.columns,
            (columns) => change({ columns }),
          )
        : nothing
    }
    ${
      format === 'link'
        ? nothing
        : html`${theme}<label class="choice"><span>${words.caption}</span>
      <input .value=${choices.caption} @input=${({ target }: Event) => change({ caption: (target as HTMLInputElement).value })}></label>`
    }
    ${isFramed(format) && !isOwn ? tick('withCode') : nothing}
    ${hasExtras ? html`<div class="row">${tick('withQueue')}${tick('withLegend')}</div>` : nothing}
  </div>`;
}
