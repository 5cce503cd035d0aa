// Boards that each teach something.
import { generate } from '../api/generate.ts';
import { readSetup } from '../engine/read.ts';
import type { PuzzleName, Setup } from '../engine/types.ts';
import type { pageWords } from '../i18n/page.ts';

export interface Preset {
  name: keyof (typeof pageWords)['en']['presets'];
  rows(): string | string[];
}

const large = (puzzle: PuzzleName, min_moves: number): Preset => ({
  name: 'large',
  rows: () => generate({ puzzle, rows: 100, cols: 100, min_moves, seed: 1 }),
});

export const PRESETS: Record<PuzzleName, [sample: Preset, ...Preset[]]> = {
  ricochet: [
    { name: 'sample', rows: () => '...D..R/.D.G.../....D.D/D....D./..D....' },
    { name: 'passed', rows: () => '.R..G./....../..D.../.D.D..' },
    { name: 'unsolvable', rows: () => '.D.R/..../.G../...D' },
    large('ricochet', 30),
  ],
  block: [
    { name: 'sample', rows: () => '00011/00010/01011/11001/00000' },
    { name: 'swept', rows: () => '00001/10000/00110/00000/00000' },
    { name: 'bend', rows: () => '00001/00001/11101/11101/11100' },
    large('block', 200),
  ],
};

export function sampleOf(puzzle: PuzzleName): Setup {
  return readSetup(PRESETS[puzzle][0].rows(), puzzle);
}
