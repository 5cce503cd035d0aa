// The built package, as users get it.
import type * as Api from '../www/index.ts';

export type Product = typeof Api & { readonly memory: WebAssembly.Memory };

let instances = 0;

/** A new instance of the module, with the wasm memory that it otherwise keeps to itself. */
export async function loadProduct(): Promise<Product> {
  const url = new URL(`../dist/index.js?instance=${instances++}`, import.meta.url);
  const api: typeof Api = await import(url.href);
  const { instantiate } = WebAssembly;
  let started: Promise<WebAssembly.WebAssemblyInstantiatedSource> | undefined;
  WebAssembly.instantiate = new Proxy(instantiate, {
    apply(target, self, args) {
      started = Reflect.apply(target, self, args);
      return started;
    },
  });
  await api.init();
  WebAssembly.instantiate = instantiate;
  const memory = (await started)?.instance.exports.memory;
  if (!(memory instanceof WebAssembly.Memory)) throw new Error('The module exports no memory.');
  return { ...api, memory };
}

export const product = await loadProduct();
