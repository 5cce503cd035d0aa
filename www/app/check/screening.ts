import type { Watched } from '../../check/observer.ts';
import { readFootage } from '../../check/observer.ts';
import { type LineMarks, RunGuest } from '../../check/replay/guest.ts';
import { runOf } from '../../check/replay/run-of.ts';
import { sameSetup } from '../../engine/setup.ts';
import type { Roles } from '../../generated/types.ts';
import { Owner } from '../../model/owner.ts';
import type { LinkFault } from '../../model/read-link.ts';
import { type Run, stepOfNote } from '../../model/run.ts';
import { decodeRun, encodeRun } from '../../model/run-link.ts';
import type { Page } from '../page.ts';

interface State {
  guest?: RunGuest | undefined;
  /** Where the guest was recorded here, and did not come with a link. */
  watched?: Watched | undefined;
  /** The guest as a link holds it, or the link's text that could not be read. */
  text?: string | undefined;
  linkFault?: LinkFault | undefined;
  /** What the user says that the entries hold, while that fits none. */
  unfitRoles?: Roles | undefined;
}

/** The solution's search that the page's board shows in place of the right one. */
export class Screening extends Owner<State> {
  constructor(private readonly page: Page) {
    super(page.changes, {});
    page.changes.subscribe(() => this.#followPage());
    this.#followPage();
  }

  /** The guest, for as long as the board shows it. */
  get shown(): RunGuest | undefined {
    const { guest } = this.state;
    return guest === this.page.widget.session.state.guest ? guest : undefined;
  }

  get lines(): LineMarks {
    const { moment, grain } = this.page.widget.player.state;
    return (moment && this.state.watched && this.shown?.linesAt(moment, grain)) || { running: [] };
  }

  /** Shows a run on the present board: at its first wrong step, or playing. Returns whether it could. */
  show(watched: Watched): boolean {
    const run = runOf(watched);
    if (!run) return false;
    this.changes.make(() => {
      this.#host(run, encodeRun(run), watched);
      this.goToNote();
    });
    return true;
  }

  goToNote(): void {
    const { widget } = this.page;
    const step = this.shown && stepOfNote(this.shown.run);
    widget.changes.make(() => {
      widget.seek({ step: step ?? 0 });
      const at = this.shown?.run.divergence?.to?.cells[0];
      if (at) widget.camera.reveal(at);
      if (step === undefined) widget.player.play();
    });
  }

  /** Reads the same recording with the user's roles. Returns the run as it is then. */
  correct(watched: Watched, roles: Roles): Watched | undefined {
    const replay = watched.footage && readFootage(watched.footage, roles);
    this.set({ unfitRoles: replay ? undefined : roles });
    return replay && { ...watched, replay };
  }

  end(): void {
    this.changes.make(() => {
      const wasShown = this.shown;
      this.set({ guest: undefined, watched: undefined, text: undefined, linkFault: undefined });
      this.page.setRun(undefined);
      if (wasShown) this.page.widget.session.host(undefined);
    });
  }

  #host(run: Run, text: string | undefined, watched?: Watched): void {
    const guest = new RunGuest(run);
    this.changes.make(() => {
      this.set({ guest, watched, text, linkFault: undefined, unfitRoles: undefined });
      this.page.setRun(text);
      this.page.widget.session.host(guest);
    });
  }

  #followPage(): void {
    const { page } = this;
    const { run, tab } = page.state;
    // During a stroke, the board on show is already another than the page's.
    const isOnShow =
      run?.setup === page.setup && sameSetup(page.setup, page.widget.session.state.setup);
    const asked = isOnShow ? run.text : undefined;
    if (tab !== 'check' || !page.widget.showsSearch) {
      if (this.state.guest || run) this.end();
    } else if (
      asked !== undefined &&
      (asked !== this.state.text || (this.state.guest && !this.shown))
    ) {
      const [linked, { place }] = [decodeRun(asked, page.setup), page.widget.player.state];
      this.changes.make(() => {
        if (typeof linked === 'string')
          this.set({ text: asked, linkFault: linked, guest: undefined });
        else this.#host(linked, asked);
        page.widget.player.seek(place);
      });
    } else if (this.state.guest && !this.shown) {
      this.end();
    }
  }
}
