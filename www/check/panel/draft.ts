// What the user has typed, kept across reloads. It never goes into a link.
import { DEFAULT_TIME_LIMIT_SECONDS } from '../examine.ts';
import type { PageLanguage } from '../guess.ts';

export interface Draft {
  source: string;
  language: PageLanguage;
  /** Seconds, as typed. */
  timeLimit: string;
}

const KEY = 'bfs-puzzle.check';

export function loadDraft(): Draft {
  let saved: Partial<Record<keyof Draft, unknown>> = {};
  try {
    saved = JSON.parse(localStorage.getItem(KEY) ?? '') ?? {};
  } catch {
    // Nothing is saved, or storage is blocked.
  }
  return {
    source: typeof saved.source === 'string' ? saved.source : '',
    language: saved.language === 'javascript' ? 'javascript' : 'python',
    timeLimit:
      typeof saved.timeLimit === 'string' ? saved.timeLimit : `${DEFAULT_TIME_LIMIT_SECONDS}`,
  };
}

export function saveDraft(draft: Draft): void {
  try {
    localStorage.setItem(KEY, JSON.stringify(draft));
  } catch {
    // The checker works without it.
  }
}
