import type { loadPyodide } from 'pyodide';
import type { StartWorker } from '../shared/worker.ts';
import pythonAny from './harness/python_any.py?raw' with { type: 'text' };
import pythonDepth from './harness/python_depth.py?raw' with { type: 'text' };
import pythonHarness from './harness/python_harness.py?raw' with { type: 'text' };
import pythonJudge from './harness/python_judge.py?raw' with { type: 'text' };
import pythonNewer from './harness/python_newer.py?raw' with { type: 'text' };
import pythonOutline from './harness/python_outline.py?raw' with { type: 'text' };
import pythonRecorder from './harness/python_recorder.py?raw' with { type: 'text' };
import pythonRewriter from './harness/python_rewriter.py?raw' with { type: 'text' };
import pythonStreams from './harness/python_streams.py?raw' with { type: 'text' };
import pythonValues from './harness/python_values.py?raw' with { type: 'text' };
import type { PyodideFiles } from './pyodide-files.ts';

/** Pyodide insists on an address for its files. Nothing is requested from this one. */
const NOWHERE = 'https://pyodide.invalid/';

const PYTHON_MODULES = {
  'python_any.py': pythonAny,
  'python_depth.py': pythonDepth,
  'python_judge.py': pythonJudge,
  'python_newer.py': pythonNewer,
  'python_outline.py': pythonOutline,
  'python_recorder.py': pythonRecorder,
  'python_rewriter.py': pythonRewriter,
  'python_streams.py': pythonStreams,
  'python_values.py': pythonValues,
};

/** The source, after its `callingWord` and a space, is the first message on the port, so that Python can start before there is one. */
export const worker: StartWorker<PyodideFiles> = async (files, send, port) => {
  const text = (name: keyof PyodideFiles) => new TextDecoder().decode(files[name]);
  const load = (name: keyof PyodideFiles) =>
    import(`data:text/javascript,${encodeURIComponent(text(name))}`);
  const refusingFetch = fetch;
  globalThis.fetch = async (address) => {
    const name = String(address).slice(NOWHERE.length) as keyof PyodideFiles;
    return new Response(files[name], { headers: { 'content-type': 'application/wasm' } });
  };
  const start: typeof loadPyodide = (await load('pyodide.mjs')).loadPyodide;
  const pyodide = await start({
    createPyodideModule: (await load('pyodide.asm.mjs')).default,
    lockFileContents: text('pyodide-lock.json'),
    indexURL: NOWHERE,
    packageBaseUrl: NOWHERE,
    // A set of strings has the same order in every run.
    env: { PYTHONHASHSEED: '0' },
  });
  globalThis.fetch = refusingFetch;
  for (const [name, code] of Object.entries(PYTHON_MODULES)) pyodide.FS.writeFile(name, code);
  const Harness = pyodide.runPython(`${pythonHarness}\nHarness`);
  const { data } = await new Promise<MessageEvent<string>>((resolve) => {
    port.onmessage = resolve;
  });
  const write = (json: string) => send(JSON.parse(json));
  const [calling = ''] = data.split(' ', 1);
  const source = data.slice(calling.length + 1);
  const harness = Harness(source, write, () => performance.now() / 1000, calling);
  return (board) => harness.answer(board);
};
