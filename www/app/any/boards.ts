// The one or two figures of the page, which show the model's input.
import { letteredRun } from '../../check/any/runs.ts';
import { letteredOf } from '../../engine/lettered.ts';
import { END } from '../../engine/timeline.ts';
import { defineElement } from '../../figure/element.ts';
import { Figure } from '../../figure/figure.ts';
import type { Interaction } from '../../figure/interaction.ts';
import { watchInteraction } from '../../figure/keys.ts';
import css from '../../figure/styles/index.css';
import type { AnyTrial, Cause } from '../../generated/types.ts';
import { anyPageWords } from '../../i18n/any-page.ts';
import { memo } from '../../model/memo.ts';
import { UserSearch } from '../../model/user-search.ts';
import type { AnyModel } from './model.ts';

const TAG = 'bfs-lettered';

export interface Panel {
  readonly element: HTMLElement;
  readonly figure: Figure;
}

const painters = new WeakMap<Figure, AnyModel>();

/** There are none if the wasm could not start, which the elements then say themselves. */
export async function makePanels(host: HTMLElement): Promise<[Panel, Panel] | undefined> {
  const figures = new Map<HTMLElement, Figure>();
  defineElement<Figure>({
    tag: TAG,
    css,
    create: (element, settings) =>
      figures.set(element, new Figure(settings)).get(element) as Figure,
    load: () => {},
    interaction: paintInteraction,
  });
  const elements = [0, 1].map(
    () => document.createElement(TAG) as HTMLElement & { ready: Promise<void> },
  );
  for (const element of elements) element.setAttribute('panels', 'controls queue');
  await Promise.all(elements.map((it) => it.ready));
  const [own, other] = elements.map((element) => ({ element, figure: figures.get(element) }));
  if (own?.figure && other?.figure) return [own, other] as [Panel, Panel];
  host.append(elements[0] as HTMLElement);
  return undefined;
}

function paintInteraction(figure: Figure): Interaction {
  const watching = watchInteraction(figure);
  const model = painters.get(figure);
  const isPainting = (): boolean => model?.state.brush !== undefined;
  const paint = (): void => model?.paint(figure.state.cursor);
  return {
    ...watching,
    tap: isPainting() ? paint : undefined,
    shortcuts: [
      ...watching.shortcuts,
      [anyPageWords[figure.state.lang].paintKey, ['Enter'], paint],
    ],
  };
}

export class Boards {
  readonly #show = memo(
    (
      input: string | undefined,
      grid: number,
      trial: AnyTrial | undefined,
      cause: Cause | undefined,
      _: unknown,
    ) => this.#open(input && JSON.parse(input), grid, trial, cause),
  );

  constructor(
    readonly panels: [Panel, Panel],
    private readonly model: AnyModel,
  ) {
    for (const { figure } of panels) painters.set(figure, model);
    model.changes.subscribe(() => this.#followModel());
    this.#followModel();
  }

  playBoth(): void {
    for (const { figure } of this.panels) {
      figure.seek({ step: 0 });
      figure.player.play();
    }
  }

  #followModel(): void {
    const { input, trial, state, examples } = this.model;
    this.#show(
      JSON.stringify(input),
      state.grid,
      trial,
      trial && state.said?.result.cause,
      examples,
    );
  }

  #open(
    input: string[] | undefined,
    grid: number,
    trial: AnyTrial | undefined,
    cause: Cause | undefined,
  ): void {
    const grids = (input && this.model.examples?.problem.grids(input)) ?? [];
    const rows = grids[grid] ?? grids[0];
    for (const [at, { figure }] of this.panels.entries()) {
      const own = at === 0 ? trial?.own : trial?.other;
      const run = trial && own && letteredRun(trial, own, grid);
      const search = run && new UserSearch(run, at === 0 ? cause : undefined);
      figure.changes.make(() => {
        figure.open(run?.setup ?? (rows ? letteredOf(rows) : new Error('')));
        figure.session.showOther(search);
        figure.player.seek({ step: search?.tellingStep ?? END });
      });
    }
  }
}
