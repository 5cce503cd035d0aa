// Rust's standard library and the crates inside it, from the notices that the toolchain installs.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Notice } from './notice.ts';

/** What a wasm32 module can take with it. The toolchain's list is for every target. */
const CRATES = [
  { name: 'dlmalloc', role: 'allocator', repository: 'alexcrichton/dlmalloc-rs' },
  { name: 'hashbrown', role: 'hash table', repository: 'rust-lang/hashbrown' },
  { name: 'rustc-demangle', role: 'symbol demangler', repository: 'rust-lang/rustc-demangle' },
];

export function stdNotices(): Notice[] {
  const version = rustc('--version').split(' ')[1] as string;
  const docs = join(rustc('--print=sysroot'), 'share/doc/rust');
  const read = (file: string): string[] =>
    existsSync(join(docs, file)) ? [readFileSync(join(docs, file), 'utf8')] : [];
  const sections = read('COPYRIGHT-library.html').flatMap((page) => page.split('<h3>'));

  const library: Notice = {
    name: 'Rust standard library',
    version,
    licence: '(Apache-2.0 OR MIT) AND Unicode-3.0',
    authors: ['The Rust Project Developers (https://thanks.rust-lang.org)', 'Unicode, Inc.'],
    repository: 'https://github.com/rust-lang/rust',
    // The toolchain's MIT.txt is a blank form, so it is left out.
    texts: ['licenses/Apache-2.0.txt', 'licenses/Unicode-3.0.txt'].flatMap(read),
  };
  const crates = CRATES.map(({ name, role, repository }): Notice => {
    const heading = new RegExp(`^\\S* ?${name}-(\\d[^<]*)</h3>`, 'g');
    const section = sections.find((text) => text.match(heading)) ?? '';
    const all = (pattern: RegExp): string[] =>
      [...section.matchAll(pattern)].map((match) => unescapeHtml(match[1] as string));
    return {
      name,
      version: all(heading)[0] ?? `as in Rust ${version}`,
      licence: all(/License:<\/b> ([^<]+)/g)[0] ?? 'MIT OR Apache-2.0',
      authors: all(/Authors:<\/b> ([^<]+)/g),
      repository: `https://github.com/${repository}`,
      remarks: [`The standard library's ${role}.`],
      texts: all(/<pre>([^<]*)<\/pre>/g),
    };
  });
  return [library, ...crates];
}

function rustc(flag: string): string {
  return execFileSync('rustc', [flag], { encoding: 'utf8' }).trim();
}

function unescapeHtml(html: string): string {
  const named: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"' };
  return html.replace(/&(#\w+|amp|lt|gt|quot);/g, (_, name: string) => {
    return named[name] ?? String.fromCodePoint(Number(`0${name.slice(1)}`));
  });
}
