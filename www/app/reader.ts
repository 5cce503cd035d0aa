// The page on which a shared replay is read. It has no workspace, so it can change nobody's work.
import { html, nothing, render } from 'lit-html';
import { decodeExcerpt } from '../code/excerpt-link.ts';
import type { Board } from '../engine/lettered.ts';
import { END } from '../engine/timeline.ts';
import type { Figure } from '../figure/figure.ts';
import type { View } from '../figure/views/parts.ts';
import type { Lang } from '../i18n/lang.ts';
import { pageWords } from '../i18n/page.ts';
import { readerWords } from '../i18n/reader.ts';
import { replayWords } from '../i18n/replay.ts';
import type { Excerpt } from '../model/excerpt.ts';
import { encodeLink, type LinkSettings } from '../model/link.ts';
import { memo } from '../model/memo.ts';
import { grainNamed } from '../model/place.ts';
import { decodeAnyLink, type LinkFault } from '../model/read-link.ts';
import { hasRules, type Run, stepOfNote } from '../model/run.ts';
import { decodeRun } from '../model/run-link.ts';
import { UserSearch } from '../model/user-search.ts';
import { defineWidget, widgetOf } from '../widget/element.ts';
import { afterChanges } from './after-changes.ts';
import { beginAppearance, chooseLang, takeQuery } from './appearance.ts';
import { boardAttributes } from './board-attributes.ts';
import { distancesView } from './check/distances.ts';
import { handCode } from './handed-code.ts';
import { Preferences } from './preferences.ts';
import { SourceView, scrollToLine } from './source-view.ts';
import { browserShelf } from './storage.ts';

interface Replay {
  readonly run: Run<Board>;
  readonly excerpt: Excerpt | undefined;
  readonly settings: LinkSettings;
}

const byId = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;

const storage = browserShelf();
const preferences = new Preferences(storage);
let lang = beginAppearance(preferences, takeQuery());
defineWidget();
const element = document.createElement('bfs-puzzle');

addEventListener('hashchange', () => location.reload());
await element.ready;
const widget = widgetOf(element);
const linked = widget && replayIn(location.hash);
if (typeof linked === 'string')
  render(
    html`<p class="error" role="alert">${pageWords[lang].linkFaults[linked]}</p>`,
    byId('about'),
  );
else byId('figure').append(element);
if (widget && typeof linked === 'object') show(widget, linked);

function replayIn(fragment: string): Replay | LinkFault {
  const link = decodeAnyLink(fragment);
  if (typeof link === 'string') return link;
  const { setup, settings } = link;
  const run = decodeRun(settings.run ?? '', setup);
  const excerpt = settings.source === undefined ? undefined : decodeExcerpt(settings.source);
  if (typeof run === 'string') return run;
  if (typeof excerpt === 'string') return excerpt;
  return { run, excerpt, settings };
}

function show(figure: Figure, replay: Replay): void {
  const { run, excerpt, settings } = replay;
  const search = new UserSearch(run);
  const listing = excerpt && new SourceView(excerpt);
  for (const [name, value] of Object.entries(boardAttributes(run.setup)))
    element.setAttribute(name, value);
  figure.session.showOther(search);
  figure.player.setGrain(grainNamed(settings['step-by']));
  const { step = search.tellingStep ?? 0, move } = settings;
  figure.player.seek({
    step: step === 'end' ? END : Number(step),
    move: move ? Number(move) : undefined,
  });
  const distances = memo((own: Lang) => (hasRules(run) ? distancesView(run, own) : nothing));
  afterChanges(figure.changes, () => {
    render(aboutView(figure, search, excerpt), byId('about'));
    render([listing?.view(figure.lines, lang), distances(lang)], byId('code'));
    scrollToLine(byId('code'), '[aria-current]');
  });
}

function aboutView(figure: Figure, search: UserSearch, excerpt: Excerpt | undefined): View {
  const words = readerWords[lang];
  const { run } = search;
  const title = replayWords[lang].title(figure.narrator?.puzzleWords.name ?? '');
  const isTheirs = !!figure.session.state.otherSearch;
  const note = stepOfNote(run);
  const otherLang = lang === 'en' ? 'ko' : 'en';
  const showAt = (shown: UserSearch | undefined, step: number): void =>
    figure.changes.make(() => {
      figure.session.showOther(shown);
      figure.seek({ step });
    });
  const translate = (): void => {
    lang = otherLang;
    chooseLang(preferences, lang);
  };
  const toggle = html`<button @click=${() => showAt(isTheirs ? undefined : search, END)}>${isTheirs ? replayWords[lang].ourSearch : words.theirSearch}</button>`;
  const board = html`<a href="./#${encodeLink(run.setup)}">${words.openBoard}</a>`;
  const code = html`<a href="./" @click=${() => handCode(storage, excerpt?.lines.join('\n') ?? '')}>${words.takeCode}</a>`;
  document.title = `bfs-puzzle: ${title}`;
  return html`<div class="row spread">
      <h1>${title}</h1>
      <nav class="row"><a href="./">bfs-puzzle</a><button class="quiet" lang=${otherLang} @click=${translate}>${pageWords[lang].otherLang}</button></nav>
    </div>
    <p class="note">${isTheirs ? words.about : words.ours}</p>
    <div class="row actions">
      ${note === undefined ? nothing : html`<button @click=${() => showAt(search, note)}>${replayWords[lang].toNote}</button>`}
      ${hasRules(run) ? [toggle, board, excerpt?.isWhole ? code : nothing] : nothing}
    </div>`;
}
