// The page: the element, with a header, a rule and a side panel around it.
import { render } from 'lit-html';
import { defineWidget, widgetOf } from '../widget/element.ts';
import { Address } from './address.ts';
import { afterChanges } from './after-changes.ts';
import { BoardText } from './board-text.ts';
import { headerView, leadView } from './header.ts';
import { Page } from './page.ts';
import { BoardPanel } from './panels/board.ts';
import { CheckLoader } from './panels/check.ts';
import { codePanel } from './panels/code.ts';
import { distancesPanel } from './panels/distances.ts';
import { Listings } from './panels/listing.ts';
import { sideView } from './panels/side.ts';
import { acceptPastesAndDrops } from './paste.ts';
import { browserShelf, keptWorkspace } from './storage.ts';

const byId = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;

const element = document.querySelector('bfs-puzzle');
const shelf = browserShelf();
defineWidget((host) => (host === element ? keptWorkspace(shelf) : undefined));
await element?.ready;
// Without a widget the wasm could not start, and the element says so itself.
const widget = element && widgetOf(element);

if (widget) {
  const page = new Page(element, widget, widget.editor.workspace, shelf);
  const text = new BoardText(page);
  const address = new Address(page);
  const listings = new Listings(widget);
  const board = new BoardPanel(page, text);
  const check = new CheckLoader(page, text);
  const panels = {
    board: () => board.view(),
    code: () => codePanel(page, listings),
    distances: () => distancesPanel(page),
    check: () => check.view(),
  };
  acceptPastesAndDrops(page, text, (pasted) => check.takesPaste(pasted));
  afterChanges(page.changes, () => {
    render(headerView(page), byId('top'));
    render(leadView(page, address.state.fault), byId('lead'));
    render(check.verdictView(), byId('verdict'));
    render(sideView(page, panels), byId('side'));
    listings.showRunningLine(byId('side'));
    document.body.classList.toggle('checking', page.state.tab === 'check');
    element.classList.toggle('with-queue', widget.state.showsQueue && widget.showsSearch);
  });
}
