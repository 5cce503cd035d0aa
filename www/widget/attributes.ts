// Reads the element's attributes, other than the board.
import { DEFAULT_OPTIONS, isOrder } from '../engine/search.ts';
import { kinds } from '../engine/setup.ts';
import type { PuzzleName, SearchOptions } from '../engine/types.ts';
import { END } from '../model/session.ts';

export type Mode = 'watch' | 'play' | 'edit';

export interface Settings {
  puzzle: PuzzleName | undefined;
  mode: Mode;
  step: number | undefined;
  options: SearchOptions;
  origin: number;
  controls: boolean;
  queue: boolean;
  autoplay: boolean;
  loop: boolean;
  speed: number;
  page: string | undefined;
  theme: 'auto' | 'light' | 'dark';
  /** The name of an attribute whose value is wrong, and what it may be. Its default is used. */
  complaint: [name: string, allowed: string] | undefined;
}

export const ATTRIBUTES =
  'board puzzle mode step order goal-test origin panels autoplay loop speed page lang theme'.split(
    ' ',
  );

export function readSettings(host: Element): Settings {
  let complaint: Settings['complaint'];
  const read = (
    name: string,
    allowed: string,
    accepts: (text: string) => boolean,
  ): string | undefined => {
    const text = host.getAttribute(name)?.trim();
    if (!text || accepts(text)) return text || undefined;
    complaint ??= [name, allowed];
    return undefined;
  };
  const choice = <T extends string>(name: string, ...values: T[]): T | undefined =>
    read(name, values.join(' | '), (text) => values.includes(text as T)) as T | undefined;

  const step = read('step', '0, 1, 2, … | end', (text) => /^(\d+|end)$/.test(text));
  const panels =
    read('panels', 'controls | queue | controls queue', (text) =>
      /^((controls|queue)\s*)*$/.test(text),
    ) ?? (host.getAttribute('panels')?.trim() === '' ? '' : 'controls');
  return {
    puzzle: choice('puzzle', ...kinds().map((kind) => kind.name)),
    mode: choice<Mode>('mode', 'watch', 'play', 'edit') ?? 'watch',
    step: step === undefined ? undefined : step === 'end' ? END : Number(step),
    options: {
      order: read('order', 'RDLU | UDLR | …', isOrder) ?? DEFAULT_OPTIONS.order,
      goalTest: choice('goal-test', 'dequeue', 'discovery') ?? DEFAULT_OPTIONS.goalTest,
    },
    origin: Number(choice('origin', '0', '1') ?? 0),
    controls: panels.includes('controls'),
    queue: panels.includes('queue'),
    autoplay: host.hasAttribute('autoplay'),
    loop: host.hasAttribute('loop'),
    speed: Number(
      read('speed', '0.5, 1, 2, …', (text) => Number.isFinite(+text) && +text > 0) ?? 1,
    ),
    page: read('page', 'https://…', isWebAddress),
    theme: choice('theme', 'auto', 'light', 'dark') ?? 'auto',
    complaint,
  };
}

/** Keeps `javascript:` and its like out of the link. */
function isWebAddress(text: string): boolean {
  try {
    return /^(https?|file):$/.test(new URL(text, 'https://relative.invalid').protocol);
  } catch {
    return false;
  }
}
