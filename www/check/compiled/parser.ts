// Java, C++ and Kotlin as syntax trees, by tree-sitter.
import { Language, type Node, Parser } from 'web-tree-sitter';
import type { CompiledLanguage } from '../../i18n/lang.ts';

/** Reads a file from the site's `parsers/`. */
export type ReadParser = (file: string) => Promise<ArrayBuffer | Uint8Array>;

/** The tree lasts only as long as the call of `use`. */
export type Parse = <T>(source: string, use: (root: Node) => T) => T;

/** Kotlin's grammar takes these for modifiers even where they are the names of variables. */
const SOFT_KEYWORDS = /\b(open|data|inner|out|value|final|sealed|expect|actual)\b(?![ \t]+[\w@])/g;

let starting: Promise<void> | undefined;

export async function loadParser(language: CompiledLanguage, read: ReadParser): Promise<Parse> {
  const wasmBinary = (await read('tree-sitter.wasm')) as ArrayBuffer;
  starting ??= Parser.init({ wasmBinary });
  await starting;
  const parser = new Parser();
  parser.setLanguage(await Language.load(new Uint8Array(await read(`${language}.wasm`))));
  return (source, use) => {
    const tree = parser.parse(language === 'kotlin' ? masked(source) : source);
    try {
      return use(tree?.rootNode as Node);
    } finally {
      tree?.delete();
    }
  };
}

/** Text of the same length, without the names that Kotlin's grammar stumbles on, Korean ones too. */
function masked(source: string): string {
  return source
    .replace(SOFT_KEYWORDS, (word) => `_${word.slice(1)}`)
    .replace(/[\u0080-\uffff]/g, (letter) => String.fromCharCode(65 + (letter.charCodeAt(0) % 26)));
}
