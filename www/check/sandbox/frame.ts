// Pasted code runs in a worker inside a sandboxed frame. The frame gives it an opaque origin, so
// no storage and no page, and a policy that allows no request. The worker can be killed.
import type { Launch } from '../supervisor.ts';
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

export function inSandbox(worker: string, job: Job): Launch {
  return (receive) => {
    const { port1: port, port2: workersPort } = new MessageChannel();
    port.onmessage = ({ data }) => receive(data);

    const frame = document.createElement('iframe');
    frame.sandbox.add('allow-scripts');
    frame.hidden = true;
    frame.srcdoc = FRAME;
    const hand = () => frame.contentWindow?.postMessage({ worker, job }, '*', [workersPort]);
    frame.addEventListener('load', hand, { once: true });
    document.body.append(frame);

    return {
      send: (board) => port.postMessage(board),
      kill() {
        port.close();
        // A worker ends with the document that owns it.
        frame.remove();
      },
    };
  };
}
