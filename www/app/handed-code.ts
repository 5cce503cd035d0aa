// Code that the reader of a replay takes to the checker. It travels in the tab's own storage, so no
// link can put code into anyone's editor.
import type { BrowserStorage } from '../model/stored/browser-storage.ts';

const KEY = 'v2.handed';

export function handCode(storage: BrowserStorage, source: string): void {
  storage.write('tab', KEY, source);
}

export function takeHandedCode(storage: BrowserStorage): string | undefined {
  const source = storage.read('tab', KEY);
  storage.remove('tab', KEY);
  return source;
}
