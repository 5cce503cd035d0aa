// Pyodide and what is compiled into it. Its npm package ships no licence file for any of them,
// so licences/ has copies of Pyodide's and CPython's.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pyodideFolder } from '../../cli/pyodide.ts';
import { fail } from '../run.ts';
import type { Notice } from './notice.ts';
import { npmNotice } from './notices-npm.ts';

const licence = (name: string): string[] => [
  readFileSync(`scripts/build/licences/${name}.txt`, 'utf8'),
];

export function pyodideNotices(): Notice[] {
  const folder = pyodideFolder() ?? fail('The pyodide package is missing. Run "npm install".');
  const pyodide = npmNotice(folder);
  const { info }: { info: { python: string; platform: string } } = JSON.parse(
    readFileSync(join(folder, 'pyodide-lock.json'), 'utf8'),
  );
  return [
    {
      ...pyodide,
      authors: ['The Pyodide contributors'],
      remarks: [
        'Its files are unmodified. You can get their Source Code Form from the repository above,',
        `in release ${pyodide.version}.`,
      ],
      texts: licence('pyodide'),
    },
    {
      name: 'CPython',
      version: info.python,
      licence: 'Python-2.0',
      authors: ['Python Software Foundation'],
      repository: 'https://github.com/python/cpython',
      remarks: [
        // What the interpreter's own `copyright` prints.
        'Copyright (c) 2001 Python Software Foundation. All Rights Reserved.',
        'Copyright (c) 2000 BeOpen.com. All Rights Reserved.',
        'Copyright (c) 1995-2001 Corporation for National Research Initiatives. All Rights Reserved.',
        'Copyright (c) 1991-1995 Stichting Mathematisch Centrum, Amsterdam. All Rights Reserved.',
        'The licences of the software in CPython: https://docs.python.org/3/license.html',
        "Pyodide's changes to it are in cpython/patches of Pyodide's repository. That build links",
        'bzip2, Expat, HACL*, libffi, liblzma, mpdecimal, SQLite, zlib and Zstandard.',
      ],
      texts: licence('cpython'),
    },
    {
      name: 'Emscripten',
      version: info.platform.replace('emscripten_', '').replaceAll('_', '.'),
      licence: 'MIT OR NCSA',
      authors: ['Emscripten authors'],
      repository: 'https://github.com/emscripten-core/emscripten',
      remarks: [
        'Copyright (c) 2010-2014 Emscripten authors, see AUTHORS file.',
        'Its runtime includes the musl C library (MIT). A version of it is also in web-tree-sitter.',
      ],
      texts: [],
    },
  ];
}
