// The side panel: one tab at a time, so that the page stays calm.
import { html } from 'lit-html';
import type { View } from '../../widget/views/parts.ts';
import { type Page, TABS, type Tab } from '../page.ts';
import { boardPanel } from './board.ts';
import { checkPanel } from './check.ts';
import { codePanel } from './code.ts';
import { distancesPanel } from './distances.ts';

const PANELS: Record<Tab, (page: Page) => View> = {
  board: boardPanel,
  code: codePanel,
  distances: distancesPanel,
  check: checkPanel,
};

export function sideView(page: Page): View {
  const onKeyDown = (event: KeyboardEvent): void => {
    const at = TABS.indexOf(page.tab);
    const next = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    const tab = next === undefined ? undefined : TABS.at(next % TABS.length);
    if (!tab) return;
    event.preventDefault();
    page.set({ tab });
    document.getElementById(`tab-${tab}`)?.focus();
  };
  const button = (tab: Tab): View =>
    html`<button role="tab" id="tab-${tab}" aria-selected=${tab === page.tab} aria-controls="panel"
      tabindex=${tab === page.tab ? 0 : -1} @click=${() => page.set({ tab })}>${page.words.tabs[tab]}</button>`;
  return html`<div role="tablist" @keydown=${onKeyDown}>${TABS.map(button)}</div>
    <div role="tabpanel" id="panel" aria-labelledby="tab-${page.tab}">
      ${PANELS[page.tab](page)}
    </div>`;
}
