// Turns the pointer and the arrow keys on the grid into strokes. The server says what a stroke means.

import { clamp, nameOf, same } from "./cells";
import { coalesce } from "./coalesce";
import type { State, Tool } from "./host";
import type { Page } from "./page";
import type { Cell } from "./protocol";
import type { Session } from "./session";
import { drawPreview } from "./shapes";
import type { Sheet } from "./sheet";

const edgeScrollMs = 80;
/** In pixels: how far a press may slip and still be a click. */
const slip = 3;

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
  readonly game?: object;
  point(isPointing: boolean): void;
  showMap(): void;
  finish(stroke: Stroke): Promise<void>;
}

export class Strokes {
  /** The cell under the pointer, or the one that the arrow keys have reached. */
  focus: Cell = { row: 1, col: 1 };
  /** The stroke being made. It has a `press` if a pointer began it, and then only that pointer adds to it. */
  current?: Stroke & { press?: PointerEvent };
  /** Scrolls the board for as long as a drag is held past its edge. */
  private edgeScroller?: number;
  private readonly showPreview = coalesce(() => this.preview());

  constructor(
    private readonly page: Page,
    private readonly view: Canvas,
  ) {
    this.listenToPointer();
    page.grid.addEventListener("blur", () => {
      if (this.current?.press) this.drop();
      else void view.session.inTurn(() => this.dropKeyStroke());
    });
  }

  /** An arrow key. With Shift it drags. */
  step(rows: number, cols: number, drags: boolean): void {
    if (this.current?.press) return;
    if (drags && !this.current) this.start(this.view.state.tool);
    this.moveTo({ row: this.focus.row + rows, col: this.focus.col + cols });
    this.view.sheet.scrollTo(this.focus);
  }

  /** Space or Enter. */
  click(tool: Tool): Promise<void> | undefined {
    if (!this.current) this.start(tool);
    this.view.sheet.scrollTo(this.focus);
    return this.endKeyStroke();
  }

  endKeyStroke(): Promise<void> | undefined {
    const stroke = this.dropKeyStroke();
    return stroke && this.view.finish(stroke);
  }

  drop(): void {
    window.clearInterval(this.edgeScroller);
    if (!this.current) return;
    this.current = undefined;
    this.page.draw("preview", []);
    this.view.showMap();
  }

  private dropKeyStroke(): Stroke | undefined {
    const stroke = this.current;
    if (stroke?.press) return undefined;
    this.drop();
    return stroke;
  }

  private start(tool: Tool, press?: PointerEvent): void {
    this.current = { tool, cells: [{ row: this.focus.row, col: this.focus.col }], press };
    // A stroke changes the level's start, so that is what must be seen.
    if (tool !== "find") this.view.replay.seek(0);
    this.view.showMap();
    void this.showPreview();
  }

  private moveTo(cell: Cell): void {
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

  /** The cell of the bean that is drawn under the pointer. On a fitted board a bean is larger than its cell. */
  private beanAt({ clientX, clientY }: PointerEvent): Cell | undefined {
    const name = this.page.root.elementFromPoint(clientX, clientY)?.closest(".bean")?.getAttribute("data-cell");
    return this.view.session.board?.beans.find((bean) => nameOf(bean) === name);
  }

  private listenToPointer(): void {
    const { page, view } = this;
    let pointer: PointerEvent;
    const owns = ({ pointerId }: PointerEvent) => this.current?.press?.pointerId === pointerId;
    const follow = () =>
      this.moveTo((this.current?.tool === "key" && this.beanAt(pointer)) || view.sheet.cellAt(pointer));

    page.grid.addEventListener("pointerdown", (event) => {
      if (event.button !== 0 || !event.isPrimary || view.game) return;
      pointer = event;
      page.grid.setPointerCapture(event.pointerId);
      this.drop();
      const tool = event.ctrlKey || event.metaKey ? "find" : view.state.tool;
      const grabs = tool !== "wall" && tool !== "snake" && !view.awaitingCell;
      this.moveTo((grabs && this.beanAt(event)) || view.sheet.cellAt(event));
      this.start(tool, event);
      this.edgeScroller = window.setInterval(() => {
        if (pointer !== event && view.sheet.scrollTowards(pointer)) follow();
      }, edgeScrollMs);
    });
    page.grid.addEventListener("pointermove", (event) => {
      const press = this.current?.press;
      const isDrag =
        press && owns(event) && (pointer !== press || Math.hypot(event.x - press.x, event.y - press.y) > slip);
      const isHover = !this.current && !view.game && (event.movementX !== 0 || event.movementY !== 0);
      if (!isDrag && !isHover) return;
      pointer = event;
      follow();
    });
    page.grid.addEventListener("pointerup", (event) => {
      const [stroke, seen] = [this.current, view.session.board?.case];
      if (!stroke || !owns(event)) return;
      this.drop();
      void view.session.inTurn(() => {
        if (view.session.board?.case !== seen) throw new Error("The board went to another case, so nothing was drawn.");
        return view.finish(stroke);
      });
    });
    page.grid.addEventListener("pointercancel", (event) => {
      if (owns(event)) this.drop();
    });
    page.grid.addEventListener("pointerleave", () => view.point(false));
  }
}
