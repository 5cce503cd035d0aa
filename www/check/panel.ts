// The "Check my code" panel's interface to the page.
import type { Attempt, Piece, PuzzleName } from '../engine/types.ts';
import type { Lang } from '../i18n/lang.ts';

export interface CheckHost {
  readonly lang: Lang;
  readonly puzzle: PuzzleName;
  showBoard(
    puzzle: PuzzleName,
    rows: string[],
    finding: { caption: string; illegal?: { from: Piece; attempt: Attempt } },
  ): void;
}

export function mountCheckPanel(_container: HTMLElement, _host: CheckHost): { update(): void } {
  return { update() {} };
}
