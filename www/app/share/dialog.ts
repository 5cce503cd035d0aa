// The share dialog: pick where you write, and get what works there.
import { html, nothing, render } from 'lit-html';
import { choice, type View } from '../../figure/views/parts.ts';
import { shareWords } from '../../i18n/share.ts';
import { confirmCopy, copyButton, copyingButton } from '../copy-button.ts';
import type { Page } from '../page.ts';
import {
  type Format,
  firstFormat,
  HOSTS,
  type Host,
  isLocal,
  isPicture,
  writesMarkdown,
} from './hosts.ts';
import { LOOKS, type Made, make, siteAddress, type Wish } from './make.ts';
import { markdownSnippet, pageLink, SCRIPT_NAME } from './snippets.ts';

type State = { progress: number } | { failure: string } | { made: Made; url: string | undefined };

const HOST_NAMES = Object.keys(HOSTS) as Host[];
const MAX_SHOWN_LENGTH = 200_000;

export function openShareDialog(page: Page, container: HTMLElement): void {
  page.widget.player.pause();
  const dialog = container.appendChild(document.createElement('dialog'));
  dialog.setAttribute('aria-labelledby', 'share-title');
  new ShareDialog(page, dialog).wish({});
  dialog.showModal();
}

class ShareDialog {
  readonly #words: (typeof shareWords)['en'];
  #host: Host;
  #wish: Wish;
  #state: State = { progress: 0 };
  #making = new AbortController();

  constructor(
    readonly page: Page,
    readonly dialog: HTMLDialogElement,
  ) {
    const { session, player, position } = page.widget;
    this.#words = shareWords[page.state.lang];
    this.#host = page.preferences.get('host', HOST_NAMES) ?? 'tistory';
    this.#wish = {
      format: firstFormat(this.#host, siteAddress()),
      look: position ? 'play' : 'controls',
      theme: 'auto',
      withCode: false,
      // The first step shows nothing yet, so it is seldom the picture that is wanted.
      step: player.state.moment?.tick === 0 ? session.finalStep() : session.settledStep(),
    };
    dialog.addEventListener('close', () => {
      this.#making.abort();
      this.#show({ progress: 0 });
      dialog.remove();
    });
  }

  /** Changes what is wanted and makes it, dropping whatever was being made. */
  wish(changes: Partial<Wish>): void {
    Object.assign(this.#wish, changes);
    this.#making.abort();
    this.#making = new AbortController();
    const { signal } = this.#making;
    const { board } = this.page.widget.session;
    this.#show(board ? { progress: 0 } : { failure: this.page.widget.problemText ?? '' });
    if (!board) return;
    make(this.page, board, { ...this.#wish }, signal, (progress) => this.#show({ progress })).then(
      (made) =>
        signal.aborted || this.#show({ made, url: made.file && URL.createObjectURL(made.file) }),
      (error) => signal.aborted || this.#show({ failure: this.#words.failed(`${error}`) }),
    );
  }

  #show(state: State): void {
    if ('url' in this.#state && this.#state.url) URL.revokeObjectURL(this.#state.url);
    this.#state = state;
    render(this.#view(), this.dialog);
  }

  #view(): View {
    const words = this.#words;
    const pickHost = (host: Host): void => {
      this.#host = host;
      this.page.preferences.set('host', host);
      this.wish({ format: firstFormat(host, siteAddress()) });
    };
    const hosts = HOST_NAMES.map(
      (host) =>
        html`<button aria-pressed=${host === this.#host} @click=${() => pickHost(host)}>${words.hosts[host]}</button>`,
    );
    return html`<div class="row spread">
        <h2 id="share-title">${words.title}</h2>
        <button class="quiet" @click=${() => this.dialog.close()}>${words.close}</button>
      </div>
      <div class="row" role="group" aria-labelledby="share-title">${hosts}</div>
      <div class="share">
        <div class="choices">${this.#fields()}${this.#result()}</div>
        <div class="preview" role="group" aria-label=${words.preview}>${this.#preview()}</div>
      </div>`;
  }

  #fields(): View {
    const words = this.#words;
    const { format, look, theme, withCode, step } = this.#wish;
    const formats = HOSTS[this.#host].map((name: Format) => [name, words.formats[name]] as const);
    const looks = LOOKS.map((name) => [name, words.looks[name]] as const);
    const themes = (['auto', 'light', 'dark'] as const).map(
      (name) => [name, words.themes[name]] as const,
    );
    const isLive = !isPicture(format) && format !== 'link';
    const isStill = format === 'png' || format === 'svg' || (isLive && look === 'frozen');
    const onStep = ({ target }: Event): void => {
      const input = target as HTMLInputElement;
      if (input.reportValidity()) this.wish({ step: input.valueAsNumber });
    };
    const stepField = html`<label class="choice"><span>${words.step}</span>
      <input type="number" required min="0" max=${this.page.widget.session.finalStep()} .value=${`${step}`} @input=${onStep}>
    </label>`;
    const codeField = html`<label class="row">
      <input type="checkbox" .checked=${withCode} @change=${() => this.wish({ withCode: !withCode })}>${words.withCode}
    </label>`;
    return html`<div class="fields">
      ${choice(words.format, formats, format, (format) => this.wish({ format }))}
      ${isLive ? choice(words.look, looks, look, (look) => this.wish({ look })) : nothing}
      ${isStill ? stepField : nothing}
      ${format === 'link' ? nothing : choice(words.theme, themes, theme, (theme) => this.wish({ theme }))}
      ${format === 'iframe' || format === 'embed' ? codeField : nothing}
    </div>`;
  }

  #preview(): View {
    const [state, words] = [this.#state, this.#words];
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

  #result(): View {
    const [state, words, host] = [this.#state, this.#words, this.#host];
    if ('failure' in state)
      return html`<button @click=${() => this.wish({})}>${words.retry}</button>`;
    if (!('made' in state)) return nothing;
    const { figure, text, file } = state.made;
    const { format } = this.#wish;
    const snippet = (value: string): View =>
      html`<div class="output">
        <textarea readonly rows="6" aria-label=${words.formats[format]}
          .value=${value.length > MAX_SHOWN_LENGTH ? words.tooLong : value}></textarea>
        ${copyButton(this.page.words.copy, () => value, true)}
      </div>`;
    const extra = (label: string, value: string): View =>
      html`<div class="extra"><input readonly aria-label=${label} .value=${value}>${copyButton(label, () => value)}</div>`;
    const copyPicture = (event: Event): void => {
      const write = async (): Promise<void> =>
        navigator.clipboard.write([new ClipboardItem({ 'image/png': file as File })]);
      void confirmCopy(event.currentTarget as HTMLElement, write);
    };
    const linked = (): View =>
      writesMarkdown(host)
        ? extra(words.copyMarkdown, markdownSnippet(figure, file?.name ?? ''))
        : extra(words.copyLink, pageLink(figure));
    const advice = isPicture(format)
      ? words.placing[writesMarkdown(host) ? 'markdown' : 'upload']
      : words.advice[format];
    const isMarkup = format === 'element' || format === 'inline' || format === 'iframe';
    const hostAdvice =
      isMarkup && (host === 'tistory' || host === 'jekyll') ? words.pasting[host] : '';
    return html`<p>${hostAdvice} ${advice}</p>
      ${text ? snippet(text) : nothing}
      ${
        file
          ? html`<div class="row">
              <a class="download" href=${state.url} download=${file.name}>${words.download} (${Math.ceil(file.size / 1000)} KB)</a>
              ${file.type === 'image/png' ? copyingButton(words.copyPicture, copyPicture) : nothing}
            </div>`
          : nothing
      }
      ${isPicture(format) ? html`${linked()}${extra(words.copyAlt, figure.alt)}` : nothing}
      ${this.#localWarning()}`;
  }

  #localWarning(): View {
    const { format } = this.#wish;
    const words = this.#words.local;
    if (!isLocal(siteAddress()) || format === 'inline' || format === 'file') return nothing;
    if (isPicture(format)) return html`<p class="note">${words.picture}</p>`;
    const script = html`${words.script} <a href=${SCRIPT_NAME} download>${SCRIPT_NAME}</a>`;
    return html`<p class="error">${words.address} ${format === 'element' ? script : words.site}</p>`;
  }
}
