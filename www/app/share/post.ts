// A whole post at once, as HTML or as Markdown with its pictures, with room for the author's words.

import { strToU8, zipSync } from 'fflate';
import { escapeMarkup } from '../../export/svg.ts';
import type { Setup } from '../../generated/types.ts';
import { WORDS } from '../../generated/words.ts';
import { shareWords } from '../../i18n/share.ts';
import type { OwnSearch, ShareChoices } from './choices.ts';
import { type Made, make, type Order, scriptForPost } from './make.ts';
import { asText, markdownSnippet, markdownText, markupOf, scriptLine } from './snippets.ts';

/** A figure that is still to be made. */
export interface Wanted {
  readonly setup: Setup;
  readonly choices: Partial<ShareChoices>;
  readonly own?: OwnSearch | undefined;
  /** Whether its picture is an animation. */
  readonly moves: boolean;
  /** What tells its file from that of another figure of the same view. */
  readonly name?: string;
}

interface CodeBlock {
  readonly language: string;
  readonly lines: string[];
}

export interface Section<Figure = Wanted> {
  readonly heading: string;
  readonly blocks: (string | CodeBlock | Figure)[];
}

/** How each kind of block is written. */
interface Writer<T> {
  heading(text: string): T;
  paragraph(text: string): T;
  code(block: CodeBlock): T;
  figure(made: Made): T;
}

const HTML: Writer<string> = {
  heading: (text) => `<h2>${escapeMarkup(text)}</h2>`,
  paragraph: (text) => `<p>${asText(text)}</p>`,
  code: ({ language, lines }) =>
    `<pre><code class="language-${asText(language)}">${asText(lines.join('\n'))}</code></pre>`,
  figure: ({ figure }) => markupOf(figure),
};

const MARKDOWN: Writer<string> = {
  heading: (text) => `## ${text}`,
  paragraph: markdownText,
  code({ language, lines }) {
    const text = lines.join('\n');
    const longest = (text.match(/`+/g) ?? []).reduce((most, it) => Math.max(most, it.length), 2);
    const fence = '`'.repeat(longest + 1);
    return `${fence}${language}\n${text}\n${fence}`;
  },
  figure: ({ figure, file }) => markdownSnippet(figure, file?.name ?? ''),
};

const textElement = (tag: string, textContent: string): HTMLElement =>
  Object.assign(document.createElement(tag), { textContent });

const PREVIEW: Writer<HTMLElement> = {
  heading: (text) => textElement('h3', text),
  paragraph: (text) => textElement('p', text),
  code: ({ lines }) => textElement('pre', lines.join('\n')),
  figure({ preview, file, figure: { alt } }) {
    if (preview) return preview;
    const src = URL.createObjectURL(file as File);
    return Object.assign(new Image(), { src, alt, onload: () => URL.revokeObjectURL(src) });
  },
};

export async function makePost(
  order: Order,
  wanted: Section[],
  choices: ShareChoices,
  format: 'html' | 'zip',
): Promise<Made> {
  const { lang } = order.page.state;
  const total = wanted.flatMap(({ blocks }) => blocks).filter(isWanted).length;
  const parts: Made[] = [];
  const sections: Section<Made>[] = [];
  for (const { heading, blocks } of wanted) {
    const section: Section<Made> = { heading, blocks: [] };
    sections.push(section);
    for (const block of blocks) {
      const report = (share: number): void => order.report((parts.length + share) / total);
      if (isWanted(block)) parts.push(await figureOf({ ...order, report }, block, choices, format));
      section.blocks.push(isWanted(block) ? (parts.at(-1) as Made) : block);
    }
  }
  const written = <T>(writer: Writer<T>): T[] =>
    write(sections, shareWords[lang].post.room, writer);
  const { figure } = parts[0] as Made;
  const preview = Object.assign(document.createElement('div'), { className: 'post' });
  preview.append(...written(PREVIEW));
  if (format === 'html') {
    const script = figure.site ? scriptLine(figure, figure.site) : await scriptForPost();
    return { figure, steps: 0, preview, text: `${[...written(HTML), script].join('\n\n')}\n\n` };
  }
  const { puzzle } = figure.setup as Setup;
  const text = `${[`# ${WORDS[puzzle][lang].name}`, ...written(MARKDOWN)].join('\n\n')}\n`;
  const files: Record<string, Uint8Array> = { 'post.md': strToU8(text) };
  for (const { file } of parts)
    if (file) files[file.name] = new Uint8Array(await file.arrayBuffer());
  const zip = zipSync(files, { level: 0 }) as Uint8Array<ArrayBuffer>;
  const file = new File([zip], `${puzzle}-post.zip`, { type: 'application/zip' });
  return { figure, steps: 0, preview, text, file };
}

function isWanted(block: string | CodeBlock | Wanted): block is Wanted {
  return typeof block === 'object' && 'setup' in block;
}

async function figureOf(
  order: Order,
  { setup, own, moves, name, choices: particular }: Wanted,
  choices: ShareChoices,
  format: 'html' | 'zip',
): Promise<Made> {
  const made = await make({ ...order, own }, setup, {
    ...choices,
    caption: '',
    grain: 'dequeue',
    look: 'controls',
    format: format === 'html' ? 'element' : moves ? 'gif' : 'png',
    ...particular,
  });
  const { file } = made;
  return file && name ? { ...made, file: new File([file], `${name}-${file.name}`, file) } : made;
}

function write<T>(sections: Section<Made>[], room: string, writer: Writer<T>): T[] {
  return sections.flatMap(({ heading, blocks }) => [
    writer.heading(heading),
    writer.paragraph(room),
    ...blocks.map((block) => {
      if (typeof block === 'string') return writer.paragraph(block);
      return 'lines' in block ? writer.code(block) : writer.figure(block);
    }),
  ]);
}
