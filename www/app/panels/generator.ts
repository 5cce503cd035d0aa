// "New puzzle": a solvable board of a chosen size and difficulty.
import { html, nothing } from 'lit-html';
import { DIFFICULTIES, type Difficulty, generateInSlices } from '../../engine/generate.ts';
import { choice, type View } from '../../widget/views/parts.ts';
import type { Page } from '../page.ts';

const SIDES = [5, 6, 7, 8, 10, 12, 15, 20, 30, 50, 100];

const wanted = { side: 7, difficulty: 'medium' as Difficulty };
let running: AbortController | undefined;

export function generatorView(page: Page): View {
  const words = page.words.generator;
  const sides = SIDES.map((side) => [side, `${side}×${side}`] as const);
  const difficulties = DIFFICULTIES.map((level) => [level, words.levels[level]] as const);
  return html`<h2>${words.title}</h2>
    <div class="row">
      ${choice(words.size, sides, wanted.side, (side) => Object.assign(wanted, { side }))}
      ${choice(words.difficulty, difficulties, wanted.difficulty, (difficulty) => Object.assign(wanted, { difficulty }))}
      <button @click=${() => make(page)}>${words.make}</button>
      ${running ? html`<progress aria-label=${words.working}></progress>` : nothing}
    </div>`;
}

async function make(page: Page): Promise<void> {
  running?.abort();
  const own = new AbortController();
  running = own;
  page.viewer.changed();
  const { side, difficulty } = wanted;
  try {
    page.load(
      await generateInSlices(
        { puzzle: page.puzzle, rows: side, cols: side, difficulty },
        own.signal,
      ),
    );
    page.element.scrollIntoView({ block: 'nearest' });
    if (page.viewer.game) page.focusBoard();
  } catch (error) {
    if (!own.signal.aborted) throw error;
  } finally {
    if (running === own) running = undefined;
    page.viewer.changed();
  }
}
