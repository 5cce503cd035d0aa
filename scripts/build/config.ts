import { readFileSync } from 'node:fs';
import { parse } from 'smol-toml';

export interface Bundle {
  /** The member of the workspace, if it is not the crate itself. */
  package?: string;
  features: string[];
  small?: boolean;
  rustc?: string[];
  wasm_opt?: string[];
}

interface Config {
  wasm_opt: string[];
  bundles: Record<string, Bundle>;
  budgets: Record<string, number>;
}

export const config = parse(readFileSync('wasm-pack.toml', 'utf8')) as unknown as Config;
