// Which property names of a script for posts may be shortened. That saves about 1 KiB.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Token, tokenizer, tokTypes } from 'acorn';

/** The elements' own interface has no such name. lit-html's are globals. */
const CAMEL_CASE = /^(?!litHtml)[a-z]+[A-Z]/;
const COMPILERS = join('node_modules', '@typescript');

const namesIn = (text: string): Set<string> => new Set(text.match(/\w+/g));

/** The source is checked against these declarations, so they have all that it uses of the browser. */
function browserNames(): Set<string> {
  const files = readdirSync(COMPILERS, { recursive: true, encoding: 'utf8' });
  const libraries = files.filter((it) => /lib\.(dom|es).*\.d\.ts$/.test(it));
  const names = namesIn(libraries.map((it) => readFileSync(join(COMPILERS, it), 'utf8')).join());
  if (!names.has('preventScroll')) throw new Error(`${COMPILERS} has no declarations of the DOM.`);
  return names;
}

/** Those in camel case, unless they are the browser's, or are spelled in a string or in the wasm. */
export function ownProperties(code: string, wasm: string): { regex: RegExp; reserved: string[] } {
  const isText = ({ type }: Token): boolean =>
    type === tokTypes.string || type === tokTypes.template;
  const texts = [...tokenizer(code, { ecmaVersion: 'latest' })].filter(isText);
  const spelled =
    texts.map((it) => code.slice(it.start, it.end)).join() + readFileSync(wasm, 'latin1');
  const browser = browserNames();
  for (const [, attribute = ''] of code.matchAll(/dataset\.(\w+)/g)) browser.add(attribute);
  const names = [...namesIn(code)].filter((it) => CAMEL_CASE.test(it));
  return {
    regex: CAMEL_CASE,
    reserved: names.filter((it) => browser.has(it) || spelled.includes(it)),
  };
}
