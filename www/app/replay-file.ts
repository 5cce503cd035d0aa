// The script of the file that `-o` writes: a figure with a solution's search, beside its code.
import { nothing, render } from 'lit-html';
import type { ReplayFile } from '../check/replay/run-of.ts';
import { linesOf } from '../code/difference.ts';
import type { Board } from '../engine/lettered.ts';
import { hasRules } from '../model/run.ts';
import { UserSearch } from '../model/user-search.ts';
import { defineWidget, widgetOf } from '../widget/element.ts';
import { afterChanges } from './after-changes.ts';
import { distancesView } from './check/distances.ts';
import { SourceView, scrollToLine } from './source-view.ts';

const {
  run: recorded,
  cause,
  source,
  language,
  lang,
}: ReplayFile = JSON.parse(document.getElementById('replay')?.textContent ?? '');
const element = document.querySelector('bfs-puzzle');
const side = document.getElementById('code') as HTMLElement;
const listing = new SourceView({ firstLine: 1, lines: linesOf(source), language }, cause);

defineWidget();
void element?.ready.then(() => {
  const widget = widgetOf(element);
  if (!widget) return;
  const run = recorded && { ...recorded, setup: widget.session.drawn as Board };
  const otherSearch = run && new UserSearch(run, cause);
  const distances = run && hasRules(run) ? distancesView(run, lang) : nothing;
  widget.session.showOther(otherSearch);
  widget.player.seek({ step: otherSearch?.tellingStep ?? 0 });
  const opening = widget.player.state.moment?.tick;
  afterChanges(widget.changes, () => {
    render([listing.view(widget.lines, lang), distances], side);
    const isAtCause = cause && widget.player.state.moment?.tick === opening;
    scrollToLine(side, isAtCause ? '.line-cause' : '[aria-current]');
  });
});
