// THIRD-PARTY.txt: the licences of other people's software in dist/.
import { writeFileSync } from 'node:fs';
import type { Notice } from './notice.ts';
import { crateNotices } from './notices-crates.ts';
import { npmNotices } from './notices-npm.ts';
import { pyodideNotices } from './notices-pyodide.ts';
import { stdNotices } from './notices-std.ts';

const INTRODUCTION = `Third-party software in bfs-puzzle

bfs-puzzle's package and site include the software below. Each entry gives the numbers of its
licence texts, which are at the end. A text that several packages share is printed once.`;

/** Must come after every `bundle`, since it lists what they took in. */
export function writeNotices(): void {
  const text = render({
    'npm packages': sorted(npmNotices()),
    'Rust crates in the WebAssembly modules': sorted(crateNotices()),
    "Rust's standard library, in the WebAssembly modules": stdNotices(),
    "Python, in the site's pyodide/ folder, which the npm package leaves out": pyodideNotices(),
  });
  // The mark makes a browser read UTF-8 from a host that names no character set.
  for (const folder of ['dist', 'dist/site']) {
    writeFileSync(`${folder}/THIRD-PARTY.txt`, `\uFEFF${text}`);
  }
}

/** One of each, in an order that depends on neither the locale nor the build's timing. */
function sorted(notices: Notice[]): Notice[] {
  const byTitle = new Map(notices.map((notice) => [title(notice), notice]));
  return [...byTitle].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, notice]) => notice);
}

function render(groups: Record<string, Notice[]>): string {
  const texts = new Map<string, { number: number; text: string }>();
  const numberOf = (text: string): number => {
    // Copies of one licence often differ only in indentation and line breaks.
    const words = text.trim().replace(/\s+/g, ' ');
    const entry = texts.get(words) ?? { number: texts.size + 1, text };
    texts.set(words, entry);
    return entry.number;
  };
  const blocks = [INTRODUCTION];
  for (const [name, notices] of Object.entries(groups)) {
    blocks.push(heading(name, '='));
    for (const notice of notices) blocks.push(describe(notice, notice.texts.map(numberOf)));
  }
  blocks.push(heading('Licence texts', '='));
  for (const { number, text } of texts.values()) {
    blocks.push(heading(`Text ${number}`, '-'), tidy(text));
  }
  return `${blocks.join('\n\n')}\n`;
}

function describe(notice: Notice, textNumbers: number[]): string {
  const { licence, authors, repository, remarks = [] } = notice;
  const lines = [
    `Licence: ${licence}`,
    authors.length > 0 && `Authors: ${authors.join(', ')}`,
    repository && `Repository: ${repository}`,
    `Texts: ${[...new Set(textNumbers)].join(', ') || 'none in the package; see its repository'}`,
    ...remarks,
  ];
  return [title(notice), ...lines.filter(Boolean)].join('\n  ');
}

function title({ name, version }: Notice): string {
  return `${name} ${version}`;
}

function heading(text: string, rule: string): string {
  return `${text}\n${rule.repeat(text.length)}`;
}

function tidy(text: string): string {
  return text
    .replace(/[ \t\r]+$/gm, '')
    .replace(/^[\uFEFF\n]+/, '')
    .trimEnd();
}
