// How a source in each language is started.
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { prepareJavaScript } from '../../www/check/prepare-javascript.ts';
import type { Launch } from '../../www/check/supervisor.ts';
import type { CodeLanguage } from '../../www/i18n/lang.ts';
import { cpp, java, kotlin } from './compiled.ts';
import { lastingProcess } from './launch.ts';
import type { Source } from './source.ts';
import { findProgram, type Workspace } from './workspace.ts';

type Language = (source: Source, workspace: Workspace) => Promise<Launch>;

export const LANGUAGES: Record<CodeLanguage, Language> = {
  javascript: javaScript,
  python,
  cpp,
  java,
  kotlin,
};

export const EXTENSIONS: Record<string, CodeLanguage> = {
  '.js': 'javascript',
  '.mjs': 'javascript',
  '.cjs': 'javascript',
  '.py': 'python',
  '.cpp': 'cpp',
  '.cc': 'cpp',
  '.java': 'java',
  '.kt': 'kotlin',
};

/** The build puts these beside the command. */
export const harness = (name: string): string =>
  fileURLToPath(new URL(`./harness/${name}`, import.meta.url));

async function javaScript({ path, text }: Source, workspace: Workspace): Promise<Launch> {
  const script = workspace.write('script.json', JSON.stringify(prepareJavaScript(text)));
  const args = ['--max-old-space-size=1024', harness('main.js'), script, resolve(path)];
  return Object.assign(lastingProcess(workspace, process.execPath, args, 3), { records: true });
}

async function python({ text }: Source, workspace: Workspace): Promise<Launch> {
  // On Windows `python3` is usually a stub that opens the Store.
  const names = process.platform === 'win32' ? ['py', 'python'] : ['python3', 'python'];
  const args = ['-B', harness('main.py'), workspace.write('solution.py', text)];
  const launch = lastingProcess(workspace, findProgram(names, 'Python 3'), args);
  return Object.assign(launch, { records: true });
}
