import type { Check } from '../parts.ts';

export const check: Check<'lever'> = {
  mistakes: { en: {}, ko: {} },
  looksForeign: (source) => /(['"`])G\1/.test(source),
  illegalMove: ({ from, attempt }, place) =>
    `the step ${attempt.move} from ${place(from.cell)} is blocked`,
};
