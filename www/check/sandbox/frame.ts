// Pasted code runs in a worker inside a sandboxed frame. The frame gives it an opaque origin, so
// no storage and no page, and a policy that allows no request. The worker can be killed.
import type { PreparedScript } from '../../languages/javascript/harness/harness.ts';
import type { PyodideFiles } from '../../languages/python/pyodide-files.ts';
import { type Calling, callingWord } from '../../languages/shared/calling.ts';
import type { Harness, Launch } from '../supervisor.ts';
import type { Message } from '../types.ts';
import type { Job } from './worker.ts';

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' data:; worker-src data:";

/** Starts the worker and hands it the job and the port. No pasted code runs in the frame itself. */
const FRAME = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>
onmessage = ({ source, data, ports }) => {
  if (source !== parent) return;
  const worker = new Worker('data:text/javascript,' + encodeURIComponent(data.worker), { type: 'module' });
  worker.postMessage(data.job, ports);
};
</script>`;

/** A sandbox that is starting. Its messages wait until it has somebody to go to. */
type Sandbox = (receive: (message: Message) => void) => Harness;

/** Starts sandboxes. Python takes seconds to start, so one that has run no code is kept ready. */
export class Sandboxes {
  #spare: Sandbox | undefined;

  forJavaScript(worker: string, script: PreparedScript): Launch {
    const launch: Sandbox = (receive) =>
      open(worker, { language: 'javascript', prepared: script })(receive);
    return Object.assign(launch, { records: true, twinAfterMs: withSpareCore(100) });
  }

  forPython(worker: string, files: PyodideFiles, source: string, calling: Calling): Launch {
    const start = (): Sandbox => open(worker, { language: 'python', prepared: files });
    const launch: Sandbox = (receive) => {
      const sandbox = this.#spare ?? start();
      this.#spare = undefined;
      const harness = sandbox((message) => {
        if (message.type === 'ready') this.#spare ??= start();
        receive(message);
      });
      harness.send(`${callingWord(calling)} ${source}`);
      return harness;
    };
    return Object.assign(launch, { records: true, twinAfterMs: withSpareCore(3000) });
  }
}

const withSpareCore = (ms: number): number | undefined =>
  navigator.hardwareConcurrency > 1 ? ms : undefined;

function open(worker: string, job: Job): Sandbox {
  const { port1: port, port2: workersPort } = new MessageChannel();
  const frame = document.createElement('iframe');
  frame.sandbox.add('allow-scripts');
  frame.hidden = true;
  frame.srcdoc = FRAME;
  const hand = () => frame.contentWindow?.postMessage({ worker, job }, '*', [workersPort]);
  frame.addEventListener('load', hand, { once: true });
  document.body.append(frame);

  return (receive) => {
    port.onmessage = ({ data }) => receive(data);
    return {
      send: (request) => port.postMessage(request),
      kill() {
        port.close();
        // A worker ends with the document that owns it.
        frame.remove();
      },
    };
  };
}
