import { allMarks, isPlayable, specOf } from '../engine/spec.ts';
import type { Settings } from '../figure/attributes.ts';
import { Figure } from '../figure/figure.ts';
import type { Attempt, Cell } from '../generated/types.ts';
import { widgetWords } from '../i18n/widget.ts';
import type { Work } from '../model/board-history.ts';
import { BoardEditor } from '../model/editor.ts';
import { Game, type Position } from '../model/game.ts';
import { narrateGame } from '../model/narrate-game.ts';
import type { Motion } from '../model/player.ts';
import type { Workspace } from '../model/workspace.ts';
import { layerPanels, type Panel, type ViewName } from '../scene/panels.ts';
import { drawSetup } from '../scene/search.ts';

export type Mode = 'watch' | 'play' | 'edit';

/** A figure whose board is in a workspace, where it can be edited and played. */
export class Widget extends Figure {
  readonly editor: BoardEditor;
  readonly game: Game;
  #mode: Mode = 'watch';
  /** What is shown of a game that has been won, in its place. */
  #review: { view: ViewName; of: Work | undefined } | undefined;
  #showsSize = false;

  constructor(settings: Settings, workspace: Workspace, onEdited: () => void) {
    super(settings);
    this.editor = new BoardEditor(this.changes, workspace, this, onEdited);
    this.game = new Game(workspace, this.session);
  }

  get mode(): Mode {
    return this.#mode;
  }

  /** The game on show, in play mode. */
  get position(): Position | undefined {
    return this.showsSearch ? undefined : this.game.position;
  }

  override get showsSearch(): boolean {
    const { board } = this.session;
    return this.#mode !== 'play' || !board || !isPlayable(specOf(board)) || this.isReviewing;
  }

  get isReviewing(): boolean {
    return (
      this.#mode === 'play' &&
      !!this.#review &&
      this.#review.of === this.editor.workspace.boardHistory?.present
    );
  }

  override get view(): ViewName {
    return (
      (this.isReviewing && this.#review?.view) || (this.#mode === 'play' ? 'search' : super.view)
    );
  }

  /** An edit may leave no search for a while, and the boards must not move under the pointer. */
  override panels(motion?: Motion): Panel[] | undefined {
    if (this.shown) return super.panels(motion);
    const { narrator, view, showsSearch } = this;
    if (!narrator || !showsSearch || view === 'path') return undefined;
    const panels = layerPanels({ view, narrator, isApart: this.state.settings.isApart }, drawSetup);
    // A lone board needs no panel, which would draw the robot off centre where layers share a cell.
    return panels[0]?.title ? panels : undefined;
  }

  get showsSize(): boolean {
    return this.#showsSize;
  }

  showSize(showsSize: boolean): void {
    this.changes.make(() => {
      this.#showsSize = showsSize;
    });
  }

  /** Plays the shortest path or the search, or without a view goes back to the game. */
  review(view?: ViewName): void {
    this.changes.make(() => {
      this.#review = view && { view, of: this.editor.workspace.boardHistory?.present };
      this.configure(this.state.settings);
      this.player.seek({ step: 0 });
      if (view) this.player.play();
    });
  }

  override get focus(): Cell | undefined {
    return this.position?.piece.cell ?? super.focus;
  }

  override get sentence(): string {
    const { narrator, position } = this;
    const { refusal } = this.editor.state;
    if (refusal && narrator) {
      const letters = allMarks(narrator.spec).map(({ letter }) => letter);
      return this.ownWords.editRefusals[refusal](letters);
    }
    return position && narrator ? narrateGame(narrator, position) : super.sentence;
  }

  get ownWords(): (typeof widgetWords)['en'] {
    return widgetWords[this.state.lang];
  }

  setMode(mode: Mode): void {
    this.changes.make(() => {
      if (mode !== this.#mode) this.#review = undefined;
      this.#mode = mode;
      this.editor.forgetRefusal();
    });
  }

  override act(action: () => void, outcome?: () => string): void {
    super.act(() => {
      this.editor.forgetRefusal();
      action();
    }, outcome);
  }

  /** Makes an edit, and says the new answer or why there is none. */
  edit(action: (editor: BoardEditor) => void): void {
    const { editor } = this;
    const outcome = (): string =>
      editor.state.refusal ? this.sentence : `${this.describeCursor()} ${this.answerText}`.trim();
    this.act(() => action(editor), outcome);
  }

  /** Takes a turn in the game, keeping the robot in view. */
  playTurn(action: (game: Game) => void): void {
    this.act(() => {
      action(this.game);
      if (this.focus) this.camera.reveal(this.focus);
    });
  }

  /** Tries the move that `choose` picks from those at hand, if it picks one. */
  tryMove(choose: (attempts: Attempt[], position: Position) => Attempt | undefined): void {
    const { position } = this;
    const attempt = position && !position.isWon && choose(position.attempts, position);
    if (!attempt) return;
    this.playTurn((game) => {
      game.try(attempt);
      this.player.beginMove();
    });
  }
}
