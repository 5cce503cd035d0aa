// The script of the file that `-o` writes: a figure with a solution's search, beside its code.
import { html, nothing, render } from 'lit-html';
import { type LineMarks, RunGuest } from '../check/replay/guest.ts';
import type { ReplayFile } from '../check/replay/run-of.ts';
import { tokens } from '../code/highlight.ts';
import type { Setup } from '../generated/types.ts';
import { replayWords } from '../i18n/replay.ts';
import { stepOfNote } from '../model/run.ts';
import { defineWidget, widgetOf } from '../widget/element.ts';
import { afterChanges } from './after-changes.ts';
import { distancesView } from './check/distances.ts';

const {
  run: recorded,
  source,
  language,
  lang,
}: ReplayFile = JSON.parse(document.getElementById('replay')?.textContent ?? '');
const element = document.querySelector('bfs-puzzle');
const side = document.getElementById('code') as HTMLElement;
const lines = source
  .trimEnd()
  .split(/\r?\n/)
  .map((line) => tokens(line, language));

defineWidget();
void element?.ready.then(() => {
  const widget = widgetOf(element);
  if (!widget) return;
  const run = recorded && { ...recorded, setup: widget.session.board as Setup };
  const guest = run && new RunGuest(run);
  const distances = run ? distancesView(run, lang) : nothing;
  widget.session.host(guest);
  widget.player.seek({ step: (run && stepOfNote(run)) ?? 0 });
  afterChanges(widget.changes, () => {
    const { moment, grain } = widget.player.state;
    render(
      [listingView((moment && guest?.linesAt(moment, grain)) || { running: [] }), distances],
      side,
    );
    const [listing, line] = ['.listing', '[aria-current]'].map((it) =>
      side.querySelector<HTMLElement>(it),
    );
    if (listing && line) listing.scrollTop = line.offsetTop - listing.clientHeight / 2;
  });
});

function listingView({ running, wrong }: LineMarks): unknown {
  const line = (parts: (typeof lines)[number], at: number) => {
    const isMarked = running.includes(at + 1) || wrong === at + 1;
    return html`<span class="line ${wrong === at + 1 ? 'wrong' : ''}" aria-current=${isMarked ? 'step' : nothing}><span class="comment">${`${at + 1}`.padStart(3)}  </span>${parts.map(({ kind, text }) => html`<span class=${kind ?? ''}>${text}</span>`)}</span>`;
  };
  return html`<pre class="listing" tabindex="0" role="group" aria-label=${replayWords[lang].source}><code>${lines.map(line)}</code></pre>`;
}
