// Starts a source by its language's `command.ts`, to which it lends Node and the temporary folder.
import { availableParallelism } from 'node:os';
import { dirname, extname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Launch } from '../../www/check/supervisor.ts';
import { COMMANDS } from '../../www/generated/commands.ts';
import { LANGUAGES } from '../../www/generated/languages.ts';
import { listed } from '../../www/i18n/lang.ts';
import { isCompiled } from '../../www/languages/compiled.ts';
import { CODE_LANGUAGES, type CodeLanguage } from '../../www/languages/list.ts';
import { compile, serving } from './compiled.ts';
import { lastingProcess } from './launch.ts';
import { type AnySource, callingFor, type Source } from './source.ts';
import { findProgram, IS_WINDOWS, type TempFolder } from './temp-folder.ts';

const extensionsOf = (compiled: boolean): string[] =>
  CODE_LANGUAGES.filter((it) => isCompiled(it) === compiled)
    .flatMap((it) => LANGUAGES[it].extensions.slice(0, 1))
    .sort();

export const EXTENSION_CHOICES = listed([...extensionsOf(false), ...extensionsOf(true)], 'or');

export function languageOfFile(path: string): CodeLanguage | undefined {
  const extension = extname(path).toLowerCase();
  return CODE_LANGUAGES.find((it) => LANGUAGES[it].extensions.includes(extension));
}

/** The build puts these beside the command. */
export const harness = (name: string): string =>
  fileURLToPath(new URL(`./harness/${name}`, import.meta.url));

export function launchOf(source: Source | AnySource, folder: TempFolder): Promise<Launch> {
  const path = resolve(source.path);
  return COMMANDS[source.language]({
    source: { ...source, path, folder: dirname(path), calling: callingFor(source) },
    isWindows: IS_WINDOWS,
    cores: availableParallelism(),
    node: process.execPath,
    find: findProgram,
    harness,
    path: (name) => join(folder.path, name),
    write: (name, text) => folder.write(name, text),
    take: (prefix) => folder.take(prefix),
    start: (...command) => lastingProcess(folder, ...command),
    compile: (...command) => compile(source, folder, ...command),
    serve: (compiled, ...command) => serving(compiled, lastingProcess(folder, ...command)),
  });
}
