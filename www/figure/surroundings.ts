// What the element takes from the page around it: language, light or dark, and colours.
import { type Lang, langOf } from '../i18n/lang.ts';
import { hex, PALETTES, type Palette, type Theme } from '../scene/palette.ts';

export interface Surroundings {
  lang: Lang;
  theme: Theme;
  palette: Palette;
}

const prefersDark = (): MediaQueryList => matchMedia('(prefers-color-scheme: dark)');
export const prefersStill = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;

/** The element and all that it is inside, across shadow roots. */
function lineage(element: Element): Element[] {
  const parent = element.parentElement ?? (element.getRootNode() as Partial<ShadowRoot>).host;
  return parent instanceof Element ? [element, ...lineage(parent)] : [element];
}

export function surroundingsOf(host: Element, wanted: Theme | 'auto'): Surroundings {
  const theme = wanted === 'auto' ? themeAround(host) : wanted;
  return { lang: langAround(host), theme, palette: paletteAround(host, theme) };
}

export function langAround(host: Element): Lang {
  const tag = lineage(host)
    .map((element) => element.getAttribute('lang'))
    .find(Boolean);
  return langOf(tag ?? navigator.language);
}

/** Follows the nearest solid background, since a blog may be dark whatever the system prefers. */
function themeAround(host: Element): Theme {
  for (const element of lineage(host).slice(1)) {
    const [red = 0, green = 0, blue = 0, alpha = 0] = rgba(
      getComputedStyle(element).backgroundColor,
    );
    if (alpha > 127) return red * 0.3 + green * 0.6 + blue * 0.1 < 128 ? 'dark' : 'light';
  }
  const { colorScheme } = getComputedStyle(document.documentElement);
  const declared = document.querySelector<HTMLMetaElement>('meta[name=color-scheme]')?.content;
  const schemes = colorScheme === 'normal' ? (declared ?? '') : colorScheme;
  const isDark = schemes.includes('dark') && (!schemes.includes('light') || prefersDark().matches);
  return isDark ? 'dark' : 'light';
}

function paletteAround(host: Element, theme: Theme): Palette {
  const style = getComputedStyle(host);
  const palette = { ...PALETTES[theme] };
  for (const name of Object.keys(palette) as (keyof Palette)[]) {
    const custom = style.getPropertyValue(`--bfs-${name}`).trim();
    if (custom) palette[name] = hex(rgba(custom).slice(0, 3));
  }
  return palette;
}

let probe: CanvasRenderingContext2D | null | undefined;

/** The channels of any CSS colour, from 0 to 255. */
function rgba(colour: string): number[] {
  const plain = /^rgba?\((\d+), (\d+), (\d+)(?:, ([\d.]+))?\)$/.exec(colour);
  if (plain) return [...plain.slice(1, 4).map(Number), Number(plain[4] ?? 1) * 255];
  probe ??= document.createElement('canvas').getContext('2d', { willReadFrequently: true });
  if (!probe || !colour) return [];
  probe.clearRect(0, 0, 1, 1);
  probe.fillStyle = colour;
  probe.fillRect(0, 0, 1, 1);
  return [...probe.getImageData(0, 0, 1, 1).data];
}

/** Calls `changed` whenever any of the above may have changed, until `signal` aborts. */
export function watchSurroundings(host: Element, changed: () => void, signal: AbortSignal): void {
  const observer = new MutationObserver(changed);
  for (const element of lineage(host)) observer.observe(element, { attributes: true });
  signal.addEventListener('abort', () => observer.disconnect());
  prefersDark().addEventListener('change', changed, { signal });
  // A theme switch often fades, so that the background has its new colour only at the end.
  const onFaded = ({ propertyName }: TransitionEvent): void => {
    if (propertyName === 'background-color') changed();
  };
  document.addEventListener('transitionend', onFaded, { signal });
}
