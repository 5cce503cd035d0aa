// Joins the workspace to this browser's storage.
import { readSetup } from '../engine/read.ts';
import { LESSONS } from '../generated/lessons.ts';
import { Changes } from '../model/owner.ts';
import type { PageWorkspace } from '../model/page-workspace.ts';
import { decodeLink } from '../model/read-link.ts';
import { BrowserStorage } from '../model/stored/browser-storage.ts';
import { fieldsOf } from '../model/stored/forms.ts';
import { WorkspaceSaver } from '../model/stored/workspace-saver.ts';

export function browserShelf(): BrowserStorage {
  return new BrowserStorage(new Changes(), {
    lasting: () => localStorage,
    tab: () => sessionStorage,
  });
}

/** The stored workspace, which from now on is saved after every change. */
export function keptWorkspace(storage: BrowserStorage): PageWorkspace {
  const saver = new WorkspaceSaver(storage, (puzzle) =>
    readSetup(LESSONS[puzzle].presets[0].rows, puzzle),
  );
  const { workspace } = saver;
  let timer: ReturnType<typeof setTimeout> | undefined;
  // In a task of its own, so that an edit is drawn first.
  const saveSoon = (): void => {
    clearTimeout(timer);
    timer = setTimeout(() => saver.save());
  };
  workspace.changes.subscribe(saveSoon);
  onLeaving(() => saver.save());
  takeBoardsFromHistory(workspace);
  saveSoon();
  return workspace;
}

/** A phone may end a hidden tab without another word. */
export function onLeaving(action: () => void): void {
  addEventListener('pagehide', action);
  document.addEventListener('visibilitychange', () => document.hidden && action());
}

/** Version 1 kept the other puzzle's board in the tab's history entry, as a link. */
function takeBoardsFromHistory(workspace: PageWorkspace): void {
  const { others } = fieldsOf(history.state);
  const { puzzle } = workspace.state;
  for (const other of Array.isArray(others) ? others : []) {
    const link = decodeLink(String(other));
    if (typeof link === 'object') workspace.load(link.setup, 'brought');
  }
  if (puzzle) workspace.switchTo(puzzle);
  if (others !== undefined) history.replaceState(null, '');
}
