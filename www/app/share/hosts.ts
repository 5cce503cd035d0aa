// What works where.
import { canMove } from '../../export/frames.ts';
import type { ViewName } from '../../scene/panels.ts';

const PICTURES = ['gif', 'animated', 'png', 'svg', 'filmstrip'] as const;
export type SnippetFormat = 'element' | 'inline' | 'iframe' | 'embed' | 'file' | 'link';
export type PictureFormat = (typeof PICTURES)[number];
export type Format = SnippetFormat | PictureFormat;

/** The formats that each host lets through, best first. */
export const HOSTS = {
  tistory: ['element', 'inline', 'iframe', 'gif', 'png', 'filmstrip', 'link'],
  velog: ['gif', 'png', 'filmstrip', 'link'],
  naver: ['gif', 'png', 'filmstrip', 'link'],
  github: ['animated', 'gif', 'svg', 'png', 'filmstrip', 'link'],
  notion: ['embed', 'gif', 'png', 'filmstrip', 'link'],
  jekyll: ['element', 'inline', 'iframe', 'animated', 'gif', 'svg', 'png', 'filmstrip', 'link'],
  html: ['element', 'inline', 'iframe', 'file', ...PICTURES, 'link'],
  anywhere: ['link', 'file', ...PICTURES],
} satisfies Record<string, Format[]>;

export type Host = keyof typeof HOSTS;

/** What stands in for each format that needs a view that moves. */
const STILLS: Partial<Record<Format, Format>> = { gif: 'png', filmstrip: 'png', animated: 'svg' };

/** The format itself, or the nearest that can show the view. A filmstrip has only the right search. */
export function formatFor(view: ViewName | 'own', format: Format): Format {
  const canShow =
    (view === 'own' || canMove({ view })) && !(view === 'compare' && format === 'filmstrip');
  return canShow ? format : (STILLS[format] ?? format);
}

export function isPicture(format: Format): format is PictureFormat {
  return PICTURES.some((picture) => picture === format);
}

/** Whether it is the embed page, which can show the code too. */
export function isFramed(format: Format): format is 'iframe' | 'embed' {
  return format === 'iframe' || format === 'embed';
}

export function writesMarkdown(host: Host): boolean {
  return ['velog', 'github', 'jekyll', 'anywhere'].includes(host);
}

/** Whether a format is of any use without the site's files on a public address. */
export function needsSite(format: Format): boolean {
  return ['element', 'iframe', 'embed', 'link'].includes(format);
}

/** Without a public address, what needs no hosting comes first. A very long search fits only a picture. */
export function firstFormat(host: Host, hasSite: boolean, isLong = false): Format {
  const formats: Format[] = HOSTS[host];
  return formats.find((format) =>
    isLong ? isPicture(format) : hasSite || !needsSite(format),
  ) as Format;
}

/** How a whole post is given. */
export function postFormat(host: Host): 'html' | 'zip' {
  return ['tistory', 'jekyll', 'html'].includes(host) ? 'html' : 'zip';
}
