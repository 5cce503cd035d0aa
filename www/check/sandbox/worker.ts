// The sandbox's worker. It is built into a file of its own, which the page hands over as text.
import type { loadPyodide } from 'pyodide';
import { javaScriptHarness, type PreparedScript } from '../harness/javascript.ts';
import pythonHarness from '../harness/python_harness.py?raw' with { type: 'text' };
import pythonRecorder from '../harness/python_recorder.py?raw' with { type: 'text' };
import pythonRewriter from '../harness/python_rewriter.py?raw' with { type: 'text' };
import { describeThrown } from '../harness/thrown.ts';
import type { Message } from '../types.ts';
import type { PyodideFiles } from './pyodide-files.ts';

/** Python's source is the first message on the port, so that Python can start before there is one. */
export type Job =
  | { readonly language: 'javascript'; readonly script: PreparedScript }
  | { readonly language: 'python'; readonly files: PyodideFiles };

type Send = (message: Message) => void;

/** Pyodide insists on an address for its files. Nothing is requested from this one. */
const NOWHERE = 'https://pyodide.invalid/';

addEventListener(
  'message',
  async ({ data: job, ports: [port] }: MessageEvent<Job>) => {
    if (!port) return;
    const send: Send = (message) => port.postMessage(message);
    try {
      const answer =
        job.language === 'python'
          ? await startPython(job.files, port, send)
          : javaScriptHarness(job.script, send);
      if (job.language === 'javascript') send({ type: 'ready' });
      port.onmessage = ({ data: board }) => {
        try {
          answer(board);
        } catch (thrown) {
          // Pyodide itself has failed, as it does when the stack overflows.
          send({ type: 'exited', message: describeThrown(thrown) });
        }
      };
    } catch (thrown) {
      send({ type: 'exited', message: describeThrown(thrown) });
    }
  },
  { once: true },
);

// A timer or a promise that test code left behind has no bearing on the answers.
for (const type of ['error', 'unhandledrejection']) {
  addEventListener(type, (event) => event.preventDefault());
}

async function startPython(
  files: PyodideFiles,
  port: MessagePort,
  send: Send,
): Promise<(board: string) => void> {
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
  });
  globalThis.fetch = refusingFetch;
  pyodide.FS.writeFile('python_recorder.py', pythonRecorder);
  pyodide.FS.writeFile('python_rewriter.py', pythonRewriter);
  const Harness = pyodide.runPython(`${pythonHarness}\nHarness`);
  const { data: source } = await new Promise<MessageEvent<string>>((resolve) => {
    port.onmessage = resolve;
  });
  const harness = Harness(source, (json: string) => send(JSON.parse(json)));
  return (board) => harness.answer(board);
}
