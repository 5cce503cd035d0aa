// The side panel: one tab at a time, so that the page stays calm.
import { html } from 'lit-html';
import type { View } from '../../figure/views/parts.ts';
import { type Page, TABS, type Tab } from '../page.ts';

export function sideView(page: Page, panels: Record<Tab, () => View>): View {
  const open = page.state.tab;
  const onKeyDown = (event: KeyboardEvent): void => {
    const at = TABS.indexOf(open);
    const next = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    const tab = next === undefined ? undefined : TABS.at(next % TABS.length);
    if (!tab) return;
    event.preventDefault();
    page.openTab(tab);
    document.getElementById(`tab-${tab}`)?.focus();
  };
  const button = (tab: Tab): View =>
    html`<button role="tab" id="tab-${tab}" aria-selected=${tab === open} aria-controls="panel"
      tabindex=${tab === open ? 0 : -1} @click=${() => page.openTab(tab)}>${page.words.tabs[tab]}</button>`;
  return html`<div role="tablist" @keydown=${onKeyDown}>${TABS.map(button)}</div>
    <div role="tabpanel" id="panel" aria-labelledby="tab-${open}">
      ${panels[open]()}
    </div>`;
}
