// The elements of page.html, the focus among them, and the lines that answer what the user does.

import { contentModified } from "./protocol";

export class Page {
  readonly grid: SVGSVGElement;

  constructor(readonly root: ShadowRoot) {
    this.grid = this.get("grid", SVGSVGElement);
  }

  get<T extends Element>(id: string, type: new () => T): T {
    const element = this.root.getElementById(id);
    if (!(element instanceof type)) throw new Error(`the page has no #${id}`);
    return element;
  }

  element(id: string): HTMLElement {
    return this.get(id, HTMLElement);
  }

  /** Leaves the same text alone, or a screen reader would read it again. */
  write(id: string, text: string): void {
    const element = this.element(id);
    if (element.textContent !== text) element.textContent = text;
  }

  draw(layer: string, shapes: SVGElement[]): void {
    this.get(layer, SVGGElement).replaceChildren(...shapes);
  }

  /** Gives the keys to the grid, or to what stands in its place. */
  focus(): void {
    const find = (selector: string) => this.root.querySelector<HTMLElement>(selector);
    [this.grid, find(".tile[aria-current=true]"), find(".tile"), this.element("board")]
      .find((element) => element && isShown(element))
      ?.focus({ preventScroll: true });
  }

  /** Runs an update that may hide the focused element. The keys then stay with the board. */
  keepingFocus(update: () => void): void {
    const focused = this.root.activeElement;
    update();
    if (focused && (focused.id === "board" || !isShown(focused) || focused.matches(":disabled"))) this.focus();
  }

  /** Says what an action did. The notice stays until the next action, or until the level changes. */
  notify(text = "", kind: "note" | "refusal" = "note"): void {
    this.write("notice", text);
    this.element("notice").className = kind;
  }

  refuse(error: unknown): void {
    this.notify(
      isOutdated(error) ? "The text changed first, so nothing was done. Try again." : messageOf(error),
      "refusal",
    );
  }
}

function isShown(element: Element): boolean {
  return element.getClientRects().length > 0;
}

export function isOutdated(error: unknown): boolean {
  return error instanceof Object && "code" in error && error.code === contentModified;
}

export function messageOf(error: unknown): string {
  return String(error instanceof Object && "message" in error ? error.message : error);
}
