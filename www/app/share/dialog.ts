// The share dialog: pick where you write, and get what works there.
import { html, nothing, render } from 'lit-html';
import type { View } from '../../figure/views/parts.ts';
import { shareWords } from '../../i18n/share.ts';
import { MOST_CAPTION_LENGTH } from '../../model/caption.ts';
import type { Run } from '../../model/run.ts';
import { encodeRun } from '../../model/run-link.ts';
import { copyButton } from '../copy-button.ts';
import { foldView } from '../fold.ts';
import {
  choicesOnScreen,
  OWN_RUN,
  type OwnSearch,
  ownSearchOf,
  type ShareChoices,
  type Sources,
} from './choices.ts';
import { hasModels, mistakesOf } from './comparison.ts';
import { fieldsView, ownCodeView } from './fields.ts';
import {
  type Format,
  firstFormat,
  formatFor,
  HOSTS,
  type Host,
  needsSite,
  postFormat,
} from './hosts.ts';
import { keepCaption } from './kept-caption.ts';
import { lessonSections } from './lesson-post.ts';
import { type Made, make } from './make.ts';
import { makePost } from './post.ts';
import { extrasView, resultView } from './result.ts';
import type { Sharer } from './sharer.ts';
import { isLocal, ownSite, publicSite } from './site.ts';
import { storySections } from './story.ts';
import { type Story, storyIn } from './story-source.ts';

type State =
  | { progress: number }
  | { failure: string; isRefused?: boolean }
  | { made: Made; url: string | undefined };

const HOST_NAMES = Object.keys(HOSTS) as Host[];

export function openShareDialog(page: Sharer, sources: Sources, isStory: boolean): void {
  const dialog = sources.host.appendChild(document.createElement('dialog'));
  dialog.setAttribute('aria-labelledby', 'share-title');
  new ShareDialog(page, sources, dialog, isStory).change({ withOwnCode: isStory });
  dialog.showModal();
}

class ShareDialog {
  readonly #words: (typeof shareWords)['en'];
  readonly #run: Run | undefined;
  readonly #own: OwnSearch | undefined;
  readonly #choices: ShareChoices;
  /** Until the author has said, that is all that is asked. */
  #host: Host | undefined;
  #isPost: boolean;
  #showsMore: boolean;
  #story: Story | undefined;
  #mistakes: [string, string][] = [];
  #steps: number | undefined;
  #state: State = { progress: 0 };
  #making = new AbortController();

  constructor(
    readonly page: Sharer,
    readonly sources: Sources,
    readonly dialog: HTMLDialogElement,
    isStory: boolean,
  ) {
    this.#words = shareWords[page.state.lang];
    this.#run = sources.run?.();
    const { otherSearch } = page.widget.session.state;
    this.#own = otherSearch && ownSearchOf(otherSearch, sources.code());
    this.#host = page.preferences.get('host', HOST_NAMES);
    this.#isPost = isStory;
    this.#showsMore = page.preferences.unfolded.includes('share');
    this.#choices = choicesOnScreen(page, this.#firstFormat, this.#own, this.#run);
    this.#steps = page.widget.session.finalStep();
    dialog.addEventListener('close', () => {
      this.#making.abort();
      this.#show({ progress: 0 });
      dialog.remove();
    });
  }

  /** Changes what is wanted and makes it, dropping whatever was being made. */
  change(changes: Partial<ShareChoices>): void {
    const { page } = this;
    const choices = Object.assign(this.#choices, changes);
    choices.format = formatFor(choices.view, choices.format);
    if (changes.caption !== undefined) keepCaption(page, changes.caption);
    this.#making.abort();
    this.#making = new AbortController();
    const { signal } = this.#making;
    const host = this.#host;
    this.#story = storyIn(this.sources.attempts?.() ?? [], choices.attempt);
    const story = this.#isPost && choices.withOwnCode ? this.#story : undefined;
    const board =
      story?.wrong.on.setup ?? page.widget.session.board ?? page.widget.session.state.lettered;
    const refusal = board ? this.#captionRefusal() : (page.widget.problemText ?? '');
    this.#show(refusal === undefined ? { progress: 0 } : { failure: refusal, isRefused: true });
    if (!board || refusal || !host) return;
    const order = {
      page,
      run: this.#offeredRun,
      own: this.#own,
      signal,
      report: (progress: number) => this.#show({ progress }),
    };
    const work = async (): Promise<void> => {
      const hasRules = board.puzzle !== 'any';
      if (hasRules && !story && (this.#isPost || choices.view === 'compare'))
        this.#mistakes = await mistakesOf(board, page.state.lang);
      const hasMistake = !!order.run || this.#mistakes.length > 0;
      const made = await (hasRules && this.#isPost
        ? makePost(
            order,
            story ? storySections(page, story) : lessonSections(page, board, hasMistake),
            { ...choices },
            postFormat(host),
          )
        : make(order, board, { ...choices }));
      if (signal.aborted) return;
      if (!this.#isPost) this.#steps = made.steps;
      this.#show({ made, url: made.file && URL.createObjectURL(made.file) });
    };
    work().catch(
      (error) =>
        signal.aborted || this.#show({ failure: this.#words.failed(error?.message ?? `${error}`) }),
    );
  }

  get #firstFormat(): Format {
    const isLong = !!this.#own && !encodeRun(this.#own.search.run);
    return firstFormat(this.#host ?? 'html', !!publicSite(this.page), isLong);
  }

  #captionRefusal(): string | undefined {
    const { length } = this.#choices.caption.trim();
    const isShown = !this.#isPost && this.#choices.format !== 'link';
    if (!isShown || length <= MOST_CAPTION_LENGTH) return undefined;
    return this.#words.longCaption(length, MOST_CAPTION_LENGTH);
  }

  /** A post does not fail whole over a search that is too long for a figure: it takes a usual mistake. */
  get #offeredRun(): Run | undefined {
    const run = this.#run;
    return run && this.#isPost && !encodeRun(run) ? undefined : run;
  }

  #show(state: State): void {
    if ('url' in this.#state && this.#state.url) URL.revokeObjectURL(this.#state.url);
    this.#state = state;
    render(this.#view(), this.dialog);
  }

  #view(): View {
    const { page } = this;
    const words = this.#words;
    const pickHost = (host: Host): void => {
      this.#host = host;
      page.preferences.set('host', host);
      this.change({ format: this.#firstFormat });
    };
    const hosts = HOST_NAMES.map(
      (host) =>
        html`<button aria-pressed=${host === this.#host} @click=${() => pickHost(host)}>${words.hosts[host]}</button>`,
    );
    return html`<div class="row spread">
        <h2 id="share-title">${words.title}</h2>
        <button class="quiet" @click=${() => this.dialog.close()}>${words.close}</button>
      </div>
      <div class="row hosts" role="group" aria-labelledby="share-title">${hosts}</div>
      ${this.#host ? this.#answerView(this.#host) : nothing}`;
  }

  /** The one best result for a host. All other choices are folded away. */
  #answerView(host: Host): View {
    const { page } = this;
    const words = this.#words;
    const state = this.#state;
    const amount = (isPost: boolean, label: string): View => {
      const pick = (): void => {
        this.#isPost = isPost;
        this.change({});
      };
      return html`<button aria-pressed=${isPost === this.#isPost} @click=${pick}>${label}</button>`;
    };
    const mistakes: [string, string][] = this.#offeredRun
      ? [[OWN_RUN, words.ownRun], ...this.#mistakes]
      : this.#mistakes;
    const offered = {
      formats: HOSTS[host],
      mistakes,
      steps: this.#steps,
      isPost: this.#isPost,
      own: this.#own,
      story: this.#story,
      canCompare: !!this.#run || (page.puzzle !== 'any' && hasModels(page.puzzle)),
      change: (it: Partial<ShareChoices>) => this.change(it),
    };
    const format = this.#isPost ? undefined : this.#choices.format;
    const fold = (isOpen: boolean): void => {
      this.#showsMore = isOpen;
      page.preferences.keepFold('share', isOpen);
      render(this.#view(), this.dialog);
    };
    const more = (): View => html`${fieldsView(page, this.#choices, offered)}
      ${'made' in state ? extrasView(page, format, state.made) : nothing}
      ${isLocal(ownSite()) ? this.#site() : nothing}`;
    return html`<div class="share">
      <div class="choices">
        ${page.reason === 'play' && publicSite(page) ? this.#challenge() : nothing}
        ${page.puzzle === 'any' ? nothing : html`<div class="segments">${amount(false, words.one)}${amount(true, words.post.title)}</div>`}
        ${ownCodeView(page, this.#choices, offered)}
        ${this.#result(host, format)}
        ${foldView(words.more, this.#showsMore, fold, more)}
      </div>
      <div class="preview" role="group" aria-label=${words.preview} tabindex="0">${this.#preview()}</div>
    </div>`;
  }

  #challenge(): View {
    const { text, url } = this.sources.challenge?.() ?? {};
    return html`<div class="row">${copyButton(this.#words.challenge, () => `${text}\n${url}`)}</div>`;
  }

  #preview(): View {
    const state = this.#state;
    const words = this.#words;
    if ('failure' in state) return html`<p class="error" role="alert">${state.failure}</p>`;
    if ('made' in state)
      return html`${state.made.preview ?? html`<img src=${state.url} alt=${state.made.figure.alt}>`}`;
    const cancel = (): void => {
      this.#making.abort();
      this.#show({ failure: words.cancelled });
      this.dialog.querySelector<HTMLElement>('.choices button')?.focus();
    };
    return html`<div class="row">
      <progress aria-label=${words.working} value=${state.progress}></progress>
      <button @click=${cancel}>${words.cancel}</button>
    </div>`;
  }

  #result(host: Host, format: Format | undefined): View {
    const state = this.#state;
    if ('failure' in state && !state.isRefused)
      return html`<button @click=${() => this.change({})}>${this.#words.retry}</button>`;
    return 'made' in state ? resultView(this.page, host, format, state.made, state.url) : nothing;
  }

  /** On a local address, no link is given until the author says where readers will find the files. */
  #site(): View {
    const { page } = this;
    const words = this.#words.local;
    const typed = page.preferences.site;
    const isKnown = !!publicSite(page);
    const isNeeded = !this.#isPost && needsSite(this.#choices.format) && !isKnown;
    const onInput = ({ target }: Event): void => {
      page.preferences.set('v2.site', (target as HTMLInputElement).value);
      this.change({});
    };
    const note = typed.trim() ? words.unusable : isNeeded ? words.needed : words.optional;
    return html`<div class="site ${isNeeded ? 'error' : ''}">
      <label>${words.label}<input inputmode="url" placeholder="https://example.com/bfs/" .value=${typed} @input=${onInput}></label>
      ${isKnown ? nothing : html`<p class="note">${note}</p>`}
    </div>`;
  }
}
