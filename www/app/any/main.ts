// The page for a problem whose rules we do not know.
import { render } from 'lit-html';
import { loadChecker } from '../../check/engine.ts';
import { letteredWords } from '../../i18n/lettered.ts';
import { isReplayLink } from '../../model/read-link.ts';
import { Problems } from '../../model/stored/problems.ts';
import { defineWidget } from '../../widget/element.ts';
import { afterChanges } from '../after-changes.ts';
import { footerView, headerView } from '../header.ts';
import { Picker } from '../picker.ts';
import { ShareLoader } from '../share/loader.ts';
import { browserShelf } from '../storage.ts';
import { Boards, makePanels } from './boards.ts';
import { AnyModel } from './model.ts';
import { AnyPage } from './page.ts';
import { Pastes } from './pastes.ts';
import { stageView } from './stage.ts';

const byId = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;

const openLink = (): unknown =>
  isReplayLink(location.hash) && location.replace(`replay.html${location.hash}`);
addEventListener('hashchange', openLink);
openLink();

// The share dialog previews a figure in it.
defineWidget();
const panels = await makePanels(byId('stage'));

if (panels) {
  await loadChecker();
  const storage = browserShelf();
  const page = new AnyPage(storage, panels[0].figure);
  const problems = new Problems(page.changes, storage);
  const model = new AnyModel(problems, page.preferences);
  const boards = new Boards(panels, model);
  const pastes = new Pastes(model, boards);
  const share = new ShareLoader(page, {
    host: byId('dialog'),
    code: () => model.state.said?.about.own,
  });
  const picker = new Picker(page.changes, (problem) => {
    if (problem !== 'any') location.assign(`./?puzzle=${problem}`);
  });
  const draw = (): void => {
    document.title = `bfs-puzzle: ${problems.open.name || letteredWords[page.state.lang].name}`;
    render(
      headerView(page, picker, () => share.open()),
      byId('top'),
    );
    render(pastes.view(page.checkWords), byId('pastes'));
    render([stageView(page, model, boards, pastes), footerView(page)], byId('stage'));
    pastes.showCode(page.checkWords);
  };
  afterChanges(page.changes, draw);
  for (const { figure } of panels)
    afterChanges(figure.changes, () => pastes.showCode(page.checkWords));
  new MutationObserver(() => requestAnimationFrame(draw)).observe(document.documentElement, {
    attributeFilter: ['data-theme'],
  });
  addEventListener('storage', () => problems.refresh());
  document.addEventListener('paste', ({ target, clipboardData }) => {
    if (!(target as Element).closest?.('input, textarea, .cm-editor, dialog'))
      pastes.take(clipboardData?.getData('text/plain') ?? '');
  });
}
