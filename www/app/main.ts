// The page: the element, with a header, a rule and a side panel around it.
import { render } from 'lit-html';
import { defineElement, viewerOf } from '../widget/element.ts';
import { keepInAddress } from './address.ts';
import { afterChanges } from './after-changes.ts';
import { headerView, leadView } from './header.ts';
import { Page } from './page.ts';
import { showRunningLine } from './panels/listing.ts';
import { sideView } from './panels/side.ts';
import { acceptPastesAndDrops } from './paste.ts';

const byId = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;

defineElement();
const element = document.querySelector('bfs-puzzle');
await element?.ready;
// Without a viewer the wasm could not start, and the element says so itself.
const viewer = element && viewerOf(element);

if (viewer) {
  const page = new Page(element, viewer);
  const updateAddress = keepInAddress(page);
  acceptPastesAndDrops(page);
  afterChanges(viewer, () => {
    page.followBoard();
    updateAddress();
    render(headerView(page), byId('top'));
    render(leadView(page), byId('lead'));
    render(sideView(page), byId('side'));
    showRunningLine(byId('side'));
    element.classList.toggle('with-queue', viewer.showsQueue && !viewer.game);
  });
}
