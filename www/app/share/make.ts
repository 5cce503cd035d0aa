// Makes what the share dialog offers: a text to copy or a file to download.
import { Search } from '../../engine/search.ts';
import { inSlices, type Job } from '../../engine/slices.ts';
import { animatedSvgOf } from '../../export/animated-svg.ts';
import { altText, filmstripOf, pictureOf, type Subject, shotAtStep } from '../../export/picture.ts';
import { gifOf, pngOf } from '../../export/raster.ts';
import { svgOf } from '../../export/svg.ts';
import type { Setup } from '../../generated/types.ts';
import type { LinkSettings } from '../../model/link.ts';
import { PALETTES, type Theme } from '../../scene/palette.ts';
import type { Page } from '../page.ts';
import { type Format, isPicture, type PictureFormat, type SnippetFormat } from './hosts.ts';
import * as snippets from './snippets.ts';

export const LOOKS = ['controls', 'queue', 'loop', 'frozen', 'play'] as const;

export interface Wish {
  format: Format;
  look: (typeof LOOKS)[number];
  theme: Theme | 'auto';
  withCode: boolean;
  /** The step of a still picture or a frozen figure. */
  step: number;
}

export interface Made {
  figure: snippets.Figure;
  text?: string;
  file?: File;
  /** A live figure to look at; a picture is its own preview. */
  preview?: HTMLElement;
}

const CODE_PANEL_HEIGHT = 240;
const POST_WIDTHS = [300, 680];

export const siteAddress = (): URL => new URL('.', location.href);

export async function make(
  page: Page,
  setup: Setup,
  wish: Wish,
  signal: AbortSignal,
  report: (share: number) => void,
): Promise<Made> {
  const { widget } = page;
  const { theme, lang, settings } = widget.state;
  const search = new Search(setup, widget.session.state.options);
  const run = <T>(job: Job<T>): Promise<T> => inSlices(job, signal, (share) => report(share ?? 0));
  try {
    await run(search.completing());
    const palette = PALETTES[wish.theme === 'auto' ? theme : wish.theme];
    const subject = { timeline: search, palette, lang, origin: settings.origin };
    const figure = { setup, settings: settingsFor(page, wish), alt: '', site: siteAddress() };
    if (isPicture(wish.format)) {
      const [blob, alt] = await picture(page, subject, wish, wish.format, run);
      const name = `${setup.puzzle}-${wish.format === 'filmstrip' ? 'filmstrip' : 'bfs'}.${blob.type.slice(6, 9)}`;
      return { figure: { ...figure, alt }, file: new File([blob], name, { type: blob.type }) };
    }
    figure.alt = widget.narrator?.board() ?? '';
    return { figure, ...(await snippet(figure, wish.format)) };
  } finally {
    search.free();
  }
}

function settingsFor(page: Page, wish: Wish): LinkSettings {
  const shared = page.linkSettings;
  const [{ lang, codeLanguage }, { speed }] = [page.state, page.widget.player.state];
  if (wish.format === 'link' || isPicture(wish.format)) return shared;
  const looks: Record<Wish['look'], LinkSettings> = {
    controls: {},
    queue: { panels: 'controls queue' },
    loop: { panels: '', autoplay: '', loop: '' },
    frozen: { panels: '', step: `${wish.step}` },
    play: { mode: 'play' },
  };
  const isFrame = wish.format === 'iframe' || wish.format === 'embed';
  return {
    ...shared,
    mode: undefined,
    ...looks[wish.look],
    speed: speed === 1 ? undefined : `${speed}`,
    lang,
    theme: wish.theme === 'auto' ? undefined : wish.theme,
    code: isFrame && wish.withCode ? codeLanguage : undefined,
  };
}

async function picture(
  { widget: { player } }: Page,
  subject: Subject,
  { step }: Wish,
  format: PictureFormat,
  run: <T>(job: Job<T>) => Promise<T>,
): Promise<[Blob, alt: string]> {
  const svgBlob = (text: string): Blob => new Blob([text], { type: 'image/svg+xml' });
  if (format === 'gif') return [await run(gifOf(subject)), altText(subject, 'animation')];
  if (format === 'animated')
    return [svgBlob(await run(animatedSvgOf(subject))), altText(subject, 'animation')];
  if (format === 'filmstrip')
    return [await pngOf(await run(filmstripOf(subject))), altText(subject, 'filmstrip')];
  // The step on the screen is pictured as it is there, down to the single move.
  const { moment, grain } = player.state;
  const shot =
    step === moment?.step
      ? { moment: subject.timeline.momentAt(moment.tick), grain }
      : shotAtStep(subject.timeline, step);
  const [still, alt] = [pictureOf(subject, shot), altText(subject, shot)];
  return [format === 'png' ? await pngOf(still) : svgBlob(svgOf(still, alt)), alt];
}

async function snippet(
  figure: snippets.Figure,
  format: SnippetFormat,
): Promise<Omit<Made, 'figure'>> {
  if (format === 'link')
    return {
      text: snippets.pageLink(figure),
      preview: elementFor({ ...figure, settings: { panels: '' } }),
    };
  if (format === 'iframe' || format === 'embed') {
    const height = await frameHeight(figure);
    const src = snippets.embedLink(figure);
    const preview = Object.assign(document.createElement('iframe'), {
      src,
      height,
      title: figure.alt,
    });
    return { text: format === 'embed' ? src : snippets.iframeSnippet(figure, height), preview };
  }
  const preview = elementFor(figure);
  if (format === 'element') return { text: snippets.elementSnippet(figure), preview };
  const response = await fetch(snippets.SCRIPT_NAME);
  if (!response.ok) throw new Error(`${snippets.SCRIPT_NAME}: ${response.status}`);
  const script = await response.text();
  if (format === 'inline') return { text: snippets.inlineSnippet(figure, script), preview };
  const name = `${figure.setup.puzzle}-bfs.html`;
  return {
    file: new File([snippets.htmlFile(figure, script)], name, { type: 'text/html' }),
    preview,
  };
}

function elementFor(figure: snippets.Figure): HTMLElementTagNameMap['bfs-puzzle'] {
  const element = document.createElement('bfs-puzzle');
  for (const [name, value] of snippets.elementAttributes(figure)) element.setAttribute(name, value);
  return element;
}

/** The height that the figure needs both on a phone and in a wide post, measured off screen. */
async function frameHeight(figure: snippets.Figure): Promise<number> {
  const probe = elementFor(figure);
  probe.setAttribute('page', figure.site.href);
  probe.className = 'probe';
  await probe.ready;
  document.body.append(probe);
  const heights = POST_WIDTHS.map((width) => {
    probe.style.width = `${width}px`;
    return probe.getBoundingClientRect().height;
  });
  probe.remove();
  return Math.ceil(Math.max(...heights)) + (figure.settings.code ? CODE_PANEL_HEIGHT : 0);
}
