// Round the board in "Solve it yourself": today's puzzle, the levels, and what follows a win.
import { html, nothing } from 'lit-html';
import { sameSetup } from '../../engine/setup.ts';
import type { View } from '../../figure/views/parts.ts';
import type { Setup } from '../../generated/types.ts';
import { playWords } from '../../i18n/play.ts';
import { asStars, starsFor } from '../../model/game.ts';
import { encodeLink } from '../../model/link.ts';
import { confirmCopy, copyingButton } from '../copy-button.ts';
import type { Page } from '../page.ts';
import type { PuzzleMaker } from '../panels/generator.ts';
import { unfinishedView } from '../panels/kept.ts';
import { ownSite, publicSite } from '../share/site.ts';
import { dateOf, today, weekdayName, weekOf } from './calendar.ts';
import type { Games, Named } from './games.ts';

export class PlayPanel {
  constructor(
    private readonly page: Page,
    private readonly games: Games,
    private readonly maker: PuzzleMaker,
  ) {}

  get #words(): (typeof playWords)['en'] {
    return playWords[this.page.state.lang];
  }

  /** Above the board: which game this is. */
  heading(): View {
    const { page, games } = this;
    const words = this.#words;
    const { present, daily } = games;
    const { challenge, lang } = page.state;
    const isChallenge = challenge && sameSetup(challenge.setup, page.setup);
    const idea = isChallenge ? words.challenge(Number(challenge.beat)) : present?.level?.idea[lang];
    const invites = daily && present !== daily && !games.won(daily.name) && !idea;
    const { edited } = games;
    const offer = (label: string, setup: Setup): View =>
      html`<button class="quiet" @click=${() => page.startGame(setup)}>${label} →</button>`;
    return html`<div class="game-heading">
      <p><b>${this.#titleOf(present)}</b> ${idea}</p>
      ${edited ? offer(words.editedBoard, edited) : invites ? offer(words.tryToday, daily.setup) : nothing}
    </div>`;
  }

  view(): View {
    const { page, games } = this;
    const words = this.#words;
    const { daily, levels, present, streak } = games;
    const { lang } = page.state;
    const starsOf = (name: string): View => {
      const result = games.won(name);
      return result
        ? html`<span class="stars" role="img" aria-label=${words.stars(starsFor(result))}>${asStars(starsFor(result))}</span>`
        : html`<span class="stars none" aria-hidden="true">☆☆☆</span>`;
    };
    const day = (it: number): View =>
      html`<li aria-current=${it === today() ? 'date' : nothing}>${weekdayName(it, lang)}${starsOf(dateOf(it))}</li>`;
    const level = (it: Named): View =>
      html`<li><button aria-current=${it === present} @click=${() => page.startGame(it.setup)}><span>${this.#titleOf(it)}</span>${starsOf(it.name)}</button></li>`;
    const nameOf = (setup: Setup): string | undefined => {
      const game = games.named(setup);
      return game && (game.level ? words.level(levels.indexOf(game) + 1) : game.name);
    };
    if (!daily) return html`${this.maker.view()}${unfinishedView(page)}`;
    return html`<section class="today" aria-label=${words.today}>
        <div class="row spread">
          <button class="primary" @click=${() => page.startGame(daily.setup)}>${words.today}</button>
          <b>${words.streak(streak)}</b>
        </div>
        <ol class="week">${weekOf(today()).map(day)}</ol>
        <p class="note">${words.aboutToday}</p>
      </section>
      <h2>${words.levels}</h2>
      <ol class="levels">${levels.map(level)}</ol>
      ${this.maker.view()}
      ${unfinishedView(page, nameOf)}`;
  }

  /** Inside the element's own panel for a win. */
  afterWin(): View {
    const { page, games, maker } = this;
    const words = this.#words;
    if (page.reason !== 'play' || !page.widget.game.position?.isWon) return nothing;
    const next = () => (games.next ? page.startGame(games.next.setup) : maker.make());
    return html`<div slot="won" class="row after-win">
      <button class="primary" @click=${next}>${words.next}</button>
      ${copyingButton(words.share, (event) => this.#share(event.currentTarget as HTMLElement))}
      ${publicSite(page) ? nothing : html`<p class="note">${words.localLink}</p>`}
    </div>`;
  }

  /** How the game went and a link to it, with nothing of the route or its length. */
  get challenge(): { text: string; url: string } {
    const { page, games } = this;
    const words = this.#words;
    const { present } = games;
    const { position } = page.widget.game;
    const result =
      (present && !present.level && games.won(present.name)) ||
      (position?.isWon ? position : undefined);
    const over = result && result.moves - result.best;
    const streak =
      result && present && present === games.daily && games.streak > 1
        ? ` · ${words.streak(games.streak)}`
        : '';
    const outcome = result
      ? `${asStars(starsFor(result))} ${words.over(over ?? 0)}${streak}`
      : words.canYou;
    const link = encodeLink(page.setup, { mode: 'play', beat: over?.toString() });
    const title = [page.nameOf(page.puzzle), present && this.#titleOf(present)]
      .filter(Boolean)
      .join(' · ');
    return {
      text: `bfs-puzzle · ${title}\n${outcome}`,
      url: `${(publicSite(page) ?? ownSite()).href}#${link}`,
    };
  }

  async #share(button: HTMLElement): Promise<void> {
    const { text, url } = this.challenge;
    const copy = () => confirmCopy(button, () => navigator.clipboard.writeText(`${text}\n${url}`));
    if (!navigator.share) return copy();
    await navigator
      .share({ text, url })
      .catch((error: Error) => (error.name === 'AbortError' ? undefined : copy()));
  }

  #titleOf(game: Named | undefined): string {
    const words = this.#words;
    const { lang } = this.page.state;
    if (!game?.level) return game ? words.dated(game.name) : words.freePlay;
    return `${this.games.levels.indexOf(game) + 1}. ${game.level.title[lang]}`;
  }
}
