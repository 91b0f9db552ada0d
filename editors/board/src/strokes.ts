// The stroke that the pointer or the arrow keys are making, and its preview. The server says what a stroke means.

import { clamp, same } from "./cells";
import { coalesce } from "./coalesce";
import type { State, Tool } from "./host";
import type { Page } from "./page";
import type { Cell } from "./protocol";
import type { Session } from "./session";
import { drawPreview } from "./shapes";
import type { Sheet } from "./sheet";

export interface Stroke {
  tool: Tool;
  /** Where the pointer or the keys have been. */
  cells: [Cell, ...Cell[]];
}

/** What strokes need of the view. */
interface Canvas {
  readonly session: Session;
  readonly sheet: Sheet;
  readonly state: State;
  readonly replay: { seek(step: number): void };
  readonly awaitingCell?: object;
  point(isPointing: boolean): void;
  showMap(): void;
}

export class Strokes {
  /** The cell under the pointer, or the one that the arrow keys have reached. */
  focus: Cell = { row: 1, col: 1 };
  /** The stroke being made. It has a `press` if a pointer began it, and then only that pointer adds to it. */
  current?: Stroke & { press?: PointerEvent };
  private readonly showPreview = coalesce(() => this.preview());

  constructor(
    private readonly page: Page,
    private readonly view: Canvas,
  ) {
    page.grid.addEventListener("blur", () => {
      if (this.current?.press) this.drop();
      else void view.session.inTurn(() => this.endKeyStroke());
    });
  }

  /** An arrow key. With Shift it drags. */
  step(rows: number, cols: number, drags: boolean): void {
    if (this.current?.press) return;
    if (drags && !this.current) this.start(this.view.state.tool);
    this.moveTo({ row: this.focus.row + rows, col: this.focus.col + cols });
    this.view.sheet.scrollTo(this.focus);
  }

  /** Space or Enter. Gives the stroke that it ends. */
  click(tool: Tool): Stroke | undefined {
    if (!this.current) this.start(tool);
    this.view.sheet.scrollTo(this.focus);
    return this.endKeyStroke();
  }

  drop(): void {
    if (!this.current) return;
    this.current = undefined;
    this.page.draw("preview", []);
    this.view.showMap();
  }

  endKeyStroke(): Stroke | undefined {
    const stroke = this.current;
    if (stroke?.press) return undefined;
    this.drop();
    return stroke;
  }

  start(tool: Tool, press?: PointerEvent): void {
    this.current = { tool, cells: [{ row: this.focus.row, col: this.focus.col }], press };
    // A stroke changes the level's start, so that is what must be seen.
    if (tool !== "find") this.view.replay.seek(0);
    this.view.showMap();
    void this.showPreview();
  }

  moveTo(cell: Cell): void {
    const { board } = this.view.session;
    if (!board) return;
    const [from, to] = [this.focus, clamp(cell, board)];
    this.focus = to;
    this.view.point(true);
    if (this.current && !same(from, to)) {
      this.current.cells.push(to);
      void this.showPreview();
    }
  }

  private async preview(): Promise<void> {
    const stroke = this.current;
    if (!stroke || stroke.tool === "find" || this.view.awaitingCell) return;
    const { tool, cells } = stroke;
    // If the stroke is refused, its end says why.
    const preview = await this.view.session
      .ask("preview", { gesture: { kind: "stroke", tool, cells } })
      .catch(() => undefined);
    if (preview && stroke === this.current) this.page.draw("preview", [drawPreview(tool, preview)]);
  }
}
