// The board's line to its document: which case is shown, and the order in which things are done to it.

import { coalesce } from "./coalesce";
import type { Command, Host } from "./host";
import { isOutdated, messageOf, type Page } from "./page";
import type { Board, CaseRequests, EditResult, Gesture, Position } from "./protocol";

/** The parameters of `snakels/board` that choose the case. */
interface Wanted {
  position: Position;
  case?: number;
  bookmark?: string;
}

export const noCase = "This file has no case yet.";
const noCursor = { line: 0, character: 0 };

export class Session {
  board?: Board;
  /** Resolves once a board that was asked for after this call is shown. */
  readonly refresh = coalesce(() => this.load());
  private wanted: Wanted;
  private shownFor?: Wanted;
  private isApplying = false;
  private lastTurn = Promise.resolve();

  constructor(
    readonly host: Host,
    private readonly page: Page,
    /** It gets a board, or why there is none. */
    private readonly show: (board: Board | string, old?: Board) => void,
  ) {
    this.wanted = { position: noCursor, case: host.state?.case };
  }

  showCase(number: number): Promise<void> {
    this.wanted = { position: noCursor, case: number };
    return this.refresh();
  }

  follow(position: Position): void {
    this.wanted = { position };
    void this.refresh();
  }

  edited(at?: Position): void {
    if (this.isApplying) return;
    // A case that was asked for, and has not come yet, outranks the one that is shown.
    const shown = this.shownFor === this.wanted ? this.board : undefined;
    if (at) this.wanted = { bookmark: shown?.bookmark ?? this.wanted.bookmark, position: at };
    else if (shown) this.wanted = { bookmark: shown.bookmark, position: noCursor, case: shown.case };
    void this.refresh();
  }

  /**
   * Does what the user asked for after all that they asked for before, on the board that this left. Otherwise the
   * second of two quick clicks would be refused as outdated. A failure is shown as a refusal.
   */
  inTurn(action: () => unknown): Promise<void> {
    return (this.lastTurn = this.lastTurn.then(action).then(
      () => undefined,
      async (error: unknown) => {
        if (isOutdated(error)) await this.refresh(); // first, since a new text clears the refusal
        this.page.refuse(error);
      },
    ));
  }

  /** Asks about the case that is shown. In a file with none, that is case 0. */
  async ask<M extends keyof CaseRequests>(method: M, params: Parameters<CaseRequests[M]>[0], board = this.board) {
    const { host } = this;
    const { uri, version } = board ?? (await host.document());
    const all = { textDocument: { uri, version }, case: board?.case ?? 0, ...params };
    return (await host.request(`snakels/${method}`, all)) as ReturnType<CaseRequests[M]>;
  }

  async edit(gesture: Gesture): Promise<void> {
    this.page.notify();
    const { version } = this.board ?? (await this.host.document());
    const { edits, case: caseAfter, note } = await this.workOut(gesture);
    this.isApplying = true;
    try {
      if (edits.length > 0) await this.host.editor?.applyEdits(edits, version);
      this.wanted = { position: noCursor, case: caseAfter };
    } finally {
      this.isApplying = false;
      await this.refresh();
    }
    this.page.notify(note);
  }

  async run(command: Command): Promise<void> {
    this.page.notify();
    await this.host.editor?.run(command);
    await this.refresh();
  }

  /** A slow edit is asked for until it is ready. The user cancels it by closing the dialog that shows its progress. */
  private async workOut(gesture: Gesture): Promise<EditResult> {
    const { board, page } = this;
    let result = await this.ask("edit", { gesture });
    if (!result.progress) return result;
    const dialog = page.get("busy", HTMLDialogElement);
    page.element("cancel").onclick = () => dialog.close();
    dialog.showModal();
    try {
      while (result.progress && dialog.open) {
        page.write("progress", result.progress);
        result = await this.ask("edit", { gesture }, board);
      }
      return dialog.open ? result : { edits: [], case: board?.case ?? 0, note: "Cancelled. Nothing was changed." };
    } finally {
      dialog.close();
    }
  }

  private async load(): Promise<void> {
    const { wanted, board: old } = this;
    const board = await this.fetch(wanted);
    if (this.isApplying) return; // the edit asks again
    if (!board || wanted !== this.wanted) return this.load();
    this.board = typeof board === "string" ? undefined : board;
    this.shownFor = wanted;
    this.show(board, old);
  }

  /** Gives undefined if the text changed meanwhile. */
  private async fetch(wanted: Wanted): Promise<Board | string | undefined> {
    try {
      const textDocument = await this.host.document();
      const params = { textDocument, facts: this.host.editor !== undefined, ...wanted };
      return ((await this.host.request("snakels/board", params)) as Board | null) ?? noCase;
    } catch (error) {
      return isOutdated(error) ? undefined : messageOf(error);
    }
  }
}
