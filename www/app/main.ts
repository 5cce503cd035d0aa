// The page: the element, with a header, a rule and a side panel around it.
import { render } from 'lit-html';
import { prefersStill } from '../figure/surroundings.ts';
import type { PageWorkspace } from '../model/page-workspace.ts';
import { Attempts } from '../model/stored/attempts.ts';
import { defineWidget, widgetOf } from '../widget/element.ts';
import { Address } from './address.ts';
import { afterChanges } from './after-changes.ts';
import { BoardText } from './board-text.ts';
import { footerView, headerView, leadView, ruleView } from './header.ts';
import { lendKeys } from './keys.ts';
import { Page } from './page.ts';
import { CheckLoader } from './panels/check.ts';
import { followMarkedEntry } from './panels/distances.ts';
import { PuzzleMaker } from './panels/generator.ts';
import { Listings } from './panels/listing.ts';
import { pasteReplyView } from './panels/text.ts';
import { drawingHint, watchPanel } from './panels/watch.ts';
import { acceptPastesAndDrops } from './paste.ts';
import { Picker } from './picker.ts';
import { Games } from './play/games.ts';
import { countSeenAnswers } from './play/help.ts';
import { PlayPanel } from './play/panel.ts';
import { offerQueue } from './queue.ts';
import { Quiz } from './quiz.ts';
import { ShareLoader } from './share/loader.ts';
import { measureSheet } from './sheet.ts';
import { browserShelf, keptWorkspace } from './storage.ts';

const byId = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;

const element = document.querySelector('bfs-puzzle');
const storage = browserShelf();
let workspace: PageWorkspace | undefined;
defineWidget((host) => {
  if (host !== element) return undefined;
  workspace = keptWorkspace(storage);
  return workspace;
});
await element?.ready;
// Without a widget the wasm could not start, and the element says so itself.
const widget = element && widgetOf(element);

if (widget && workspace) {
  const page = new Page(element, widget, workspace, storage);
  const text = new BoardText(page);
  const address = new Address(page);
  const attempts = new Attempts(storage);
  const listings = new Listings(widget);
  const check = new CheckLoader(page, { text, attempts, writePost: () => share.open('story') });
  const parts = { text, listings, maker: new PuzzleMaker(page), quiz: new Quiz(page) };
  const play = new PlayPanel(page, new Games(page), parts.maker);
  const share: ShareLoader = new ShareLoader(page, {
    host: byId('dialog'),
    challenge: () => play.challenge,
    code: () => check.shownCode,
    run: () => check.run,
    attempts: () => attempts.of(page.puzzle),
  });
  const panels = {
    watch: () => watchPanel(page, parts, () => check.tryWrong()),
    play: () => [pasteReplyView(page, text), play.view()],
    check: () => check.view(),
  };
  const headings = {
    watch: () => drawingHint(page),
    play: () => play.heading(),
    check: () => check.boardHeading(),
  };
  acceptPastesAndDrops(page, text, address, (pasted) => check.takesPaste(pasted));
  countSeenAnswers(page);
  lendKeys(page);
  measureSheet(page);
  offerQueue(page);
  if (page.isFirstVisit && !prefersStill()) widget.player.play();
  const picker = new Picker(page.changes, (problem) =>
    problem === 'any' ? location.assign('any.html') : page.workspace.switchTo(problem),
  );
  const showMarkedEntry = followMarkedEntry();
  const show = (): void => {
    const { reason, words } = page;
    const { fault } = address.state;
    render(
      headerView(page, picker, () => share.open()),
      byId('top'),
    );
    render(
      leadView(page, [
        fault && words.linkFaults[fault],
        share.state.hasFailed ? words.notLoaded : undefined,
      ]),
      byId('lead'),
    );
    render(headings[reason](), byId('verdict'));
    render([parts.quiz.view(), play.afterWin()], element);
    render([ruleView(page), panels[reason](), footerView(page)], byId('side'));
    // Each write to an ancestor makes the element look at its surroundings again.
    if (document.body.dataset.reason !== reason) {
      document.body.dataset.reason = reason;
      byId('panel').setAttribute('aria-labelledby', `tab-${reason}`);
    }
    element.classList.toggle('with-queue', widget.state.showsQueue && widget.showsSearch);
    element.classList.toggle('with-tools', page.isOpen('tools'));
    document.body.classList.toggle('with-code', page.isOpen('solution'));
    element.classList.toggle('asking', !!parts.quiz.question);
    listings.showRunningLine(byId('side'));
    showMarkedEntry(byId('side'));
  };
  afterChanges(page.changes, show, () => widget.player.wordsLagMs);
}
