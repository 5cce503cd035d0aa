// What works where.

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
  jekyll: ['element', 'iframe', 'animated', 'gif', 'svg', 'png', 'filmstrip', 'link'],
  html: ['element', 'inline', 'iframe', 'file', ...PICTURES, 'link'],
  anywhere: ['link', 'file', ...PICTURES],
} satisfies Record<string, Format[]>;

export type Host = keyof typeof HOSTS;

export function isPicture(format: Format): format is PictureFormat {
  return PICTURES.some((picture) => picture === format);
}

export function writesMarkdown(host: Host): boolean {
  return ['velog', 'github', 'jekyll', 'anywhere'].includes(host);
}

/** Whether an address leads only to this machine or its own network, and so is useless to readers. */
export function isLocal({ hostname }: URL): boolean {
  return /^(|(.*\.)?localhost|.*\.local|\[::1\]|(0|10|127|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+){2,3})$/.test(
    hostname,
  );
}

/** On a local address, what needs no hosting comes first. */
export function firstFormat(host: Host, site: URL): Format {
  const formats: Format[] = HOSTS[host];
  return isLocal(site) && formats.includes('inline') ? 'inline' : (formats[0] as Format);
}
