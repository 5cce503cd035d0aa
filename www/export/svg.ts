// Paints pictures as SVG text. It needs no browser.
import { hex } from '../scene/palette.ts';
import {
  BASELINE,
  FONT,
  GAP_PER_DASH,
  type Label,
  type Path,
  type Pixels,
  round,
} from '../scene/shapes.ts';
import { CODE_FONT } from './code.ts';
import type { Layer, Picture } from './picture.ts';

const AS_CODE = ` font-family="${escapeMarkup(CODE_FONT)}" font-weight="400" text-anchor="start"`;

export function escapeMarkup(text: string): string {
  return text.replace(
    /[&<>"]/g,
    (mark) => `&${{ '&': 'amp', '<': 'lt', '>': 'gt', '"': 'quot' }[mark]};`,
  );
}

export function svgOf(picture: Picture, alt: string): string {
  const layers = picture.layers.map((layer) =>
    group(
      layer,
      elementsOf(layer, (pixels) => pixelPaths(pixels)),
    ),
  );
  return svgDocument(picture, alt, layers.join(''));
}

export function svgDocument(
  { width, height, background }: Picture,
  alt: string,
  body: string,
): string {
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"` +
    ` role="img" font-family="${escapeMarkup(FONT)}" font-weight="600" text-anchor="middle" fill="none"` +
    ` stroke-linecap="round" stroke-linejoin="round">\n<title>${escapeMarkup(alt)}</title>\n` +
    `<rect width="${width}" height="${height}" fill="${background}"/>\n${body}</svg>\n`
  );
}

export function group({ at, scale, clip, isCode }: Layer, elements: string[]): string {
  const body = `\n${elements.join('\n')}\n`;
  const [x, y, width, height] = clip
    ? [clip.left, clip.top, clip.right - clip.left, clip.bottom - clip.top]
    : [];
  // An inner document cuts off what lies outside it, with no id to clash with another picture's.
  const shown = clip
    ? `<svg x="${x}" y="${y}" width="${width}" height="${height}" viewBox="${x} ${y} ${width} ${height}">${body}</svg>`
    : body;
  return `<g transform="translate(${at.join(' ')}) scale(${scale})"${isCode ? AS_CODE : ''}>${shown}</g>\n`;
}

export function elementsOf(
  { shapes, scale }: Layer,
  fromPixels: (pixels: Pixels) => string[],
): string[] {
  return shapes.flatMap((shape) => {
    if ('pixels' in shape) return fromPixels(shape);
    return 'text' in shape ? textElement(shape, scale) : pathElement(shape);
  });
}

function pathElement({ d, fill, stroke, width, dash, alpha }: Path): string {
  const attributes = Object.entries({
    d,
    fill,
    stroke,
    'stroke-width': width && round(width),
    'stroke-dasharray': dash && `${dash} ${round(dash * GAP_PER_DASH)}`,
    opacity: alpha,
  }).filter(([, value]) => value !== undefined);
  return `<path ${attributes.map(([name, value]) => `${name}="${value}"`).join(' ')}/>`;
}

/** Written in pixels, because a browser's least font size would swell text measured in cells. */
function textElement({ text, at, size, fill }: Label, scale: number): string {
  const [x, y, fontSize] = [at[0], at[1] + size * BASELINE, size].map((length) =>
    round(length * scale),
  );
  const unscale = scale === 1 ? '' : ` transform="scale(${(1 / scale).toPrecision(6)})"`;
  return `<text x="${x}" y="${y}" font-size="${fontSize}" fill="${fill}"${unscale}>${escapeMarkup(text)}</text>`;
}

/** A path for each colour, made of runs along the rows. It leaves out what `before` has already. */
export function pixelPaths({ pixels, at, cols }: Pixels, before?: Int32Array): string[] {
  const runs = new Map<number, string>();
  for (let start = 0, end = 1; start < pixels.length; start = end++) {
    const colour = pixels[start] as number;
    if (colour === before?.[start]) continue;
    while (end % cols && pixels[end] === colour && colour !== before?.[end]) end++;
    const run = `M${at[0] + (start % cols)} ${at[1] + Math.floor(start / cols)}.5h${end - start}`;
    runs.set(colour, (runs.get(colour) ?? '') + run);
  }
  return [...runs].map(([colour, d]) => {
    const stroke = hex([0, 8, 16].map((shift) => (colour >> shift) & 255));
    return `<path d="${d}" stroke="${stroke}" stroke-linecap="butt" shape-rendering="crispEdges"/>`;
  });
}
