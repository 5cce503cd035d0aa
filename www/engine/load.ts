import { instantiate, packed } from '#wasm';
import { unpack } from './unpack.ts';

let loading: Promise<void> | undefined;
let loaded = false;

/** Starts the WebAssembly module. Every later call shares the first one's instance. */
export function init(): Promise<void> {
  loading ??= unpack(packed).then(async (bytes) => {
    await instantiate({ module_or_path: bytes });
    loaded = true;
  });
  return loading;
}

export function assertLoaded(): void {
  if (!loaded) throw new Error('bfs-puzzle is not ready: call `await init()` first');
}
