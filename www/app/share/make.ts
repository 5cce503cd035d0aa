// Makes what the share dialog offers: a text to copy or a file to download.

import { excerptOf, MOST_PICTURED_LINES } from '../../code/excerpt.ts';
import { encodeExcerpt, MOST_LINKED_CODE } from '../../code/excerpt-link.ts';
import type { Board } from '../../engine/lettered.ts';
import { Search } from '../../engine/search.ts';
import { inSlices, type Job } from '../../engine/slices.ts';
import { animatedSvgOf } from '../../export/animated-svg.ts';
import { filmstripOf } from '../../export/filmstrip.ts';
import { altText, pictureOf, type Subject } from '../../export/picture.ts';
import { gifOf, pngOf } from '../../export/raster.ts';
import { subjectOf } from '../../export/subject.ts';
import { svgOf } from '../../export/svg.ts';
import type { Lang } from '../../i18n/lang.ts';
import { shareWords } from '../../i18n/share.ts';
import type { Excerpt } from '../../model/excerpt.ts';
import { checksum, encodeBoard, type LinkSettings } from '../../model/link.ts';
import { STEP_BY, tickAt } from '../../model/place.ts';
import type { Run } from '../../model/run.ts';
import { encodeRun } from '../../model/run-link.ts';
import { UserSearch } from '../../model/user-search.ts';
import { withoutLines } from '../../model/without-lines.ts';
import { PALETTES } from '../../scene/palette.ts';
import { OWN_RUN, type OwnSearch, type ShareChoices, wantsGame } from './choices.ts';
import { type Comparison, comparisonOf } from './comparison.ts';
import { isFramed, isPicture, type PictureFormat, type SnippetFormat } from './hosts.ts';
import { elementFor, frameFor } from './preview.ts';
import type { Sharer } from './sharer.ts';
import { publicSite } from './site.ts';
import * as snippets from './snippets.ts';

export interface Made {
  figure: snippets.Figure;
  /** The last step that its view has. */
  steps: number;
  text?: string | undefined;
  file?: File;
  /** A live figure to look at; a picture is its own preview. */
  preview?: HTMLElement;
}

export interface Order {
  page: Sharer;
  /** The user's own wrong search. */
  run: Run | undefined;
  /** What the view of the user's own search shows. */
  own: OwnSearch | undefined;
  signal: AbortSignal;
  report(share: number): void;
}

export async function make(
  { page, run: wrong, own, signal, report }: Order,
  board: Board,
  choices: ShareChoices,
): Promise<Made> {
  const { widget } = page;
  const { theme, lang, settings } = widget.state;
  const isCompared = choices.view === 'compare' && board.puzzle !== 'any';
  const comparison = isCompared
    ? await comparisonOf(page, board, choices.mistake, wrong)
    : undefined;
  const setup = comparison?.run.setup ?? board;
  const { options } = widget.session.state;
  const shown = own && choices.view === OWN_RUN ? shownOf(own, choices, lang) : undefined;
  const search = shown?.search ?? (setup.puzzle === 'any' ? undefined : new Search(setup, options));
  const { excerpt } = shown ?? {};
  if (!search) throw new Error(shareWords[lang].nothingWatched);
  const played = search instanceof Search ? undefined : encodeRun(search.run);
  if (!(search instanceof Search || played || isPicture(choices.format)))
    throw new Error(shareWords[lang].onlyPictures);
  const run = <T>(job: Job<T>): Promise<T> => inSlices(job, signal, (share) => report(share ?? 0));
  try {
    if (search instanceof Search) await run(search.completing());
    const { view, grain, withQueue, withLegend, format } = choices;
    const typed = format === 'link' ? '' : choices.caption.trim();
    const caption = [comparison?.caption, typed].filter(Boolean).join('\n') || undefined;
    const subject = subjectOf(search, {
      ...{
        view: format === 'filmstrip' || view === OWN_RUN ? 'search' : view,
        excerpt,
        grain,
        withQueue,
        withLegend,
        caption,
        lang,
        run: comparison?.run,
      },
      origin: settings.origin,
      isApart: settings.isApart,
      speed: widget.player.state.speed,
      palette: PALETTES[choices.theme === 'auto' ? theme : choices.theme],
    });
    const { timeline } = subject;
    const shot = { moment: timeline.momentAt(tickAt(timeline, choices.place)), grain };
    // A game's description must not give its answer.
    const alt = wantsGame(choices) ? subject.narrator.board() : altText(subject, shot);
    const { steps } = timeline;
    const settled = {
      ...choices,
      mistake: comparison?.mistake,
      place: shot.moment.ended ? { step: steps } : choices.place,
    };
    const figure = {
      setup,
      alt,
      settings: {
        ...settingsFor(page, settled, caption, comparison),
        ...(played && { run: played, source: excerpt && encodeExcerpt(excerpt) }),
      },
      excerpt,
      site: search instanceof Search || played ? publicSite(page) : undefined,
    };
    if (!isPicture(format)) return { figure, steps, ...(await snippet(figure, format)) };
    const [blob, shows] = await picture(subject, shot, format, choices.columns, run);
    const name = `${nameOf(setup, settled, !shows)}.${blob.type.slice(6, 9)}`;
    return {
      steps,
      figure: { ...figure, alt: shows ? altText(subject, shows) : alt },
      file: new File([blob], name, { type: blob.type }),
    };
  } finally {
    if (search instanceof Search) search.free();
  }
}

/** Without its code, a search cites no line. */
function shownOf(
  { search, code }: OwnSearch,
  { withOwnCode, lines, format }: ShareChoices,
  lang: Lang,
): { search: UserSearch; excerpt?: Excerpt } {
  if (!code || !withOwnCode || format === 'filmstrip')
    return { search: new UserSearch(withoutLines(search.run), search.cause) };
  const excerpt = excerptOf(code, lines);
  const words = shareWords[lang];
  if (isPicture(format) && excerpt.lines.length > MOST_PICTURED_LINES)
    throw new Error(words.tooManyLines(MOST_PICTURED_LINES));
  if ((isFramed(format) || format === 'link') && !encodeExcerpt(excerpt))
    throw new Error(words.tooMuchCode(MOST_LINKED_CODE));
  return { search, excerpt };
}

/** Such as `block-5x5-k3f9-search-step6`, where the third part tells boards apart. */
function nameOf(
  setup: Board,
  { view, format, place, mistake }: ShareChoices,
  isStill: boolean,
): string {
  const step = `step${place.step}${place.move === undefined ? '' : `-move${place.move}`}`;
  const shown = view === 'compare' ? [mistake, !isStill && 'animated'] : [isStill && step];
  const board = [setup.puzzle, `${setup.rows}x${setup.cols}`, checksum(encodeBoard(setup))];
  return [...board, format === 'filmstrip' ? format : view, ...shown].filter(Boolean).join('-');
}

function settingsFor(
  page: Sharer,
  choices: ShareChoices,
  caption: string | undefined,
  comparison: Comparison | undefined,
): LinkSettings {
  const { lang, codeLanguage } = page.state;
  const { player, state } = page.widget;
  const { view, place, grain, look, format } = choices;
  const isLink = format === 'link' || isPicture(format);
  const shown: LinkSettings = wantsGame(choices)
    ? { mode: 'play' }
    : {
        mode: undefined,
        view: view === 'search' || view === OWN_RUN ? undefined : view,
        run: comparison?.text,
        ...(!comparison &&
          (look !== 'loop' || isLink) && {
            // The page of replays would otherwise open at the wrong step.
            step: place.step || view === OWN_RUN ? `${place.step}` : undefined,
            move: place.move?.toString(),
          }),
        'step-by': grain === 'dequeue' ? undefined : STEP_BY[grain],
        layers:
          state.settings.isApart && (view === 'search' || view === OWN_RUN) ? 'apart' : undefined,
      };
  if (isLink) return { ...page.linkSettings, ...shown };
  const looks: Record<ShareChoices['look'], LinkSettings> = {
    controls: {},
    queue: { panels: 'controls queue' },
    loop: { panels: '', autoplay: '', loop: '' },
    frozen: { panels: '' },
    play: {},
    edit: { mode: 'edit' },
  };
  return {
    ...{
      ...page.linkSettings,
      ...shown,
      ...(comparison ? looks.frozen : view === OWN_RUN && look === 'edit' ? {} : looks[look]),
      caption,
      lang,
    },
    speed: player.state.speed === 1 ? undefined : `${player.state.speed}`,
    theme: choices.theme === 'auto' ? undefined : choices.theme,
    code: isFramed(format) && choices.withCode && view !== OWN_RUN ? codeLanguage : undefined,
  };
}

async function picture(
  subject: Subject,
  shot: Parameters<typeof pictureOf>[1],
  format: PictureFormat,
  columns: number,
  run: <T>(job: Job<T>) => Promise<T>,
): Promise<[Blob, shows?: 'animation' | 'filmstrip']> {
  const svgBlob = (text: string): Blob => new Blob([text], { type: 'image/svg+xml' });
  if (format === 'filmstrip')
    return [await pngOf(await run(filmstripOf(subject, columns))), format];
  if (format === 'gif') return [await run(gifOf(subject)), 'animation'];
  if (format === 'animated') return [svgBlob(await run(animatedSvgOf(subject))), 'animation'];
  const still = pictureOf(subject, shot);
  return [format === 'png' ? await pngOf(still) : svgBlob(svgOf(still, altText(subject, shot)))];
}

/** The script inside a post cannot fetch another, so it is the one that serves every figure. */
export async function scriptForPost(): Promise<string> {
  return snippets.inlineScript(await scriptOf('bfs-puzzle'));
}

async function scriptOf(tag: string): Promise<string> {
  const name = `${tag}.js`;
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response.text();
}

async function snippet(figure: snippets.Figure, format: SnippetFormat): Promise<Partial<Made>> {
  const { site, settings, setup } = figure;
  if (isFramed(format)) {
    const preview = await frameFor(figure);
    return {
      preview,
      text:
        site &&
        (format === 'embed'
          ? snippets.embedLink(figure, site)
          : snippets.iframeSnippet(figure, site, Number(preview.height))),
    };
  }
  const preview = elementFor(
    format === 'link' ? { ...figure, settings: { ...settings, panels: '' } } : figure,
  );
  if (format === 'link') return { preview, text: site && snippets.pageLink(figure, site) };
  if (format === 'element')
    return {
      preview,
      text: site && `${snippets.scriptLine(figure, site)}\n${snippets.markupOf(figure)}\n\n`,
    };
  if (format === 'inline')
    return {
      preview,
      text: `${snippets.markupOf(figure)}\n\n${await scriptForPost()}\n\n`,
    };
  const script = await scriptOf(snippets.tagOf(figure));
  const name = `${setup.puzzle}-${checksum(encodeBoard(setup))}-${settings.view ?? 'search'}.html`;
  return {
    preview,
    file: new File([snippets.htmlFile(figure, script)], name, { type: 'text/html' }),
  };
}
