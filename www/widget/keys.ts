// The keyboard: one table gives both the shortcuts and the list that explains them.

import { turnStart } from '../engine/edit.ts';
import { kindOf, sameCell } from '../engine/setup.ts';
import type { Move } from '../engine/types.ts';
import type { widgetWords } from '../i18n/widget.ts';
import { clamp } from '../model/clamp.ts';
import type { Tool } from '../model/editor.ts';
import { END } from '../model/session.ts';
import type { Viewer } from './viewer.ts';

/** What some keys are for, the keys, and what the `index`th of them does. */
export type Shortcut = [
  purpose: keyof (typeof widgetWords)['en']['keys'],
  keys: string[],
  run: (index: number) => void,
];

const ARROWS = ['←', '→', '↑', '↓'];
const ARROW_MOVES: Move[] = ['left', 'right', 'up', 'down'];
const KEY_NAMES: Record<string, string> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Comma: ',',
  Period: '.',
  Equal: '+',
  NumpadAdd: '+',
  Minus: '-',
  NumpadSubtract: '-',
  Digit0: '0',
  NumpadEnter: 'Enter',
};

export function shortcutsOf(viewer: Viewer): Shortcut[] {
  const zoom: Shortcut = ['zoom', ['+', '-', '0'], (i) => viewer.zoomBy([2, 0.5, 0][i] as number)];
  const { mode } = viewer.settings;
  if (mode === 'play') return [...gameShortcuts(viewer), zoom];
  const isEditing = mode === 'edit';
  const cursorKeys = isEditing ? ARROWS : ARROWS.map((key) => `Shift+${key}`);
  return [
    ['playPause', isEditing ? ['P'] : ['Space', 'P'], () => viewer.togglePlay()],
    ['step', isEditing ? [',', '.'] : ['←', '→', ',', '.'], (i) => viewer.stepBy(i % 2 ? 1 : -1)],
    ['ends', ['Home', 'End'], (i) => viewer.seek(i ? END : 0)],
    ['cursor', cursorKeys, (i) => moveCursor(viewer, i)],
    ...(isEditing ? editShortcuts(viewer) : []),
    zoom,
  ];
}

export function canTurn({ session: { setup } }: Viewer): boolean {
  return setup !== undefined && kindOf(setup).poses.length > 1;
}

function editShortcuts(viewer: Viewer): Shortcut[] {
  const use = (tool: Tool): void =>
    viewer.edit((editor) => {
      viewer.cursor = viewer.lastCell;
      editor.press(viewer.cursor, tool);
      editor.release();
    });
  const turn: Shortcut = [
    'turnStart',
    ['T'],
    () => viewer.edit((editor) => editor.apply(turnStart)),
  ];
  return [
    ['wall', ['Space', 'Enter'], () => use('wall')],
    ['place', ['R', 'G'], (i) => use(i ? 'goal' : 'start')],
    ...(canTurn(viewer) ? [turn] : []),
    [
      'history',
      ['Ctrl+Z', 'Ctrl+Y', 'Ctrl+Shift+Z'],
      (i) => viewer.edit((editor) => editor.travel(i ? 'redo' : 'undo')),
    ],
  ];
}

function gameShortcuts(viewer: Viewer): Shortcut[] {
  const { game } = viewer;
  if (!game) return [];
  const turn = (aboutFirst: boolean) => (i: number) =>
    viewer.tryMove(
      game.offers.find(
        ({ move, turn }) =>
          move === (i ? 'cw' : 'ccw') && sameCell(turn?.pivot, game.piece.cell) === aboutFirst,
      ),
    );
  const turns: Shortcut[] = [
    ['turnFirst', ['Q', 'W'], turn(true)],
    ['turnLast', ['A', 'S'], turn(false)],
  ];
  const rewindOrHint = (i: number): void =>
    viewer.playTurn(() => (i === 2 ? game.giveHint() : game.rewind(i ? 0 : game.moves - 1)));
  return [
    ['go', ARROWS, (i) => viewer.tryMove(game.offers.find(({ move }) => move === ARROW_MOVES[i]))],
    ...(canTurn(viewer) ? turns : []),
    ['game', ['Z', 'R', 'H'], rewindOrHint],
  ];
}

function moveCursor(viewer: Viewer, arrow: number): void {
  const { camera } = viewer;
  const { row, col } = viewer.lastCell;
  const sign = arrow % 2 ? 1 : -1;
  const moved = (at: number, by: number, length: number): number => clamp(at + by, 0, length - 1);
  const cursor = {
    row: moved(row, arrow > 1 ? sign : 0, camera.rows),
    col: moved(col, arrow > 1 ? 0 : sign, camera.cols),
  };
  viewer.act(
    () => {
      viewer.cursor = cursor;
      viewer.lastCell = cursor;
      viewer.pointed = viewer.entriesOn(cursor)[0] ?? -1;
      camera.reveal(cursor);
    },
    () => viewer.describeCursor(),
  );
}

/** With an input method on, `key` is a Korean letter or "Process", so the key's place is used. */
function nameOf({ key, code, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  const name = /^[a-z]$/i.test(key)
    ? key.toUpperCase()
    : (KEY_NAMES[code] ?? code.replace('Key', ''));
  return `${ctrlKey || metaKey ? 'Ctrl+' : ''}${shiftKey && name !== '+' ? 'Shift+' : ''}${name}`;
}

/** Runs the shortcut for a key pressed inside the element. Any other key is left to the page. */
export function onKeyDown(viewer: Viewer, event: KeyboardEvent): void {
  const target = event.target as Element;
  const name = nameOf(event);
  const isForControl = !target.matches('[part]') && /^(Space|Enter)$/.test(name);
  const isForField = target.matches('select, [type=number]');
  if (event.altKey || event.defaultPrevented || isForControl || isForField) return;
  for (const [, keys, run] of shortcutsOf(viewer)) {
    if (!keys.includes(name)) continue;
    event.preventDefault();
    event.stopPropagation();
    run(keys.indexOf(name));
    return;
  }
}
