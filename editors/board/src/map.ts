// The what-if map: it asks for the answers for as long as they are coming, and marks the cells that matter.

import { at, nameOf } from "./cells";
import { html, svg } from "./dom";
import { on } from "./geometry";
import { isOutdated, messageOf, type Page } from "./page";
import type { Board, Cell, Outcome, WhatIf } from "./protocol";
import type { Session } from "./session";

/** The changes that the map's title names. Each has a flag of that name, a sign, and words for the legend. */
const extremes = [
  { flag: "fewest", words: "fewest routes", sign: "M0-6.5L5.5 0 0 6.5-5.5 0z" },
  { flag: "longest", words: "longest", sign: "M0-7l2 4.4 4.8.5-3.6 3.2 1 4.7L0 3.4l-4.2 2.4 1-4.7-3.6-3.2 4.8-.5z" },
] as const;

export class WhatIfMap {
  private map?: WhatIf;
  /** What the map is of. Replies for any other subject are dropped. */
  private subject?: { stamp: string; bean?: number };

  constructor(
    private readonly page: Page,
    private readonly session: Session,
    private readonly onResults: () => void,
  ) {}

  /** Shows the walls' map, or a bean's. */
  async show(board: Board, bean?: number): Promise<void> {
    if (this.subject?.stamp === board.stamp && this.subject.bean === bean) return;
    this.hide("Working it out…");
    const subject = (this.subject = { stamp: board.stamp, bean });
    try {
      while (!this.map?.done) {
        const map = await this.session.ask("whatIf", { bean });
        if (this.subject !== subject) return;
        this.draw(board, map);
        this.onResults();
      }
    } catch (error) {
      if (this.subject === subject) this.hide(isOutdated(error) ? "" : messageOf(error));
    }
  }

  hide(note = ""): void {
    this.map = this.subject = undefined;
    this.page.draw("tints", []);
    this.page.draw("signs", []);
    this.page.element("legend").replaceChildren();
    this.page.write("best", note);
  }

  outcomeAt(cell: Cell): Outcome | undefined {
    return at(this.map?.cells ?? [], cell);
  }

  private draw(board: Board, map: WhatIf): void {
    this.map = map;
    const walls = new Set(board.walls.map(nameOf));
    const marked = map.cells.filter((cell) => cell.marked);
    const change = ({ effect, steps = 0 }: Outcome) =>
      effect === "longer" || effect === "shorter" ? Math.abs(steps - (board.answer.steps ?? 0)) : 0;
    const largest = Math.max(...marked.map(change));
    // The colour is as strong as the change is large.
    const tinted = (cell: Outcome, className: string, shape: SVGElement) => {
      const colour = { "--effect": `var(--${cell.effect})`, "--strength": change(cell) / largest || 0.5 };
      return svg("g", { ...on(cell, className), ...colour }, shape);
    };
    // A wall keeps its shape, with a smaller patch on it.
    const patches = marked.map((cell) => tinted(cell, "tint", square(walls.has(nameOf(cell)) ? 12 : 15)));
    const labels = marked.map((cell) => tinted(cell, `outcome ${cell.effect}`, svg("text", {}, cell.label)));
    const pins = extremes.flatMap(({ flag, sign }) =>
      marked
        .filter((cell) => cell[flag])
        .map((cell) => svg("g", on(cell, `extreme ${flag}`), square(15), drawPin(sign))),
    );
    this.page.draw("tints", patches);
    this.page.draw("signs", [...labels, ...pins]);
    this.page.element("legend").replaceChildren(...listSigns(map));
    this.page.write("best", map.title);
  }
}

function square(half: number): SVGElement {
  return svg("rect", { x: -half, y: -half, width: 2 * half, height: 2 * half, rx: 4 });
}

function drawPin(sign: string): SVGElement {
  return svg("g", { class: "star" }, svg("circle", { r: 9 }), svg("path", { d: sign }));
}

/** Names only what is on the map. */
function listSigns({ cells, legend }: WhatIf): HTMLElement[] {
  const labels = legend.map(({ effect, sign, meaning }) => {
    const swatch = html("b", "swatch", sign);
    swatch.style.setProperty("--effect", `var(--${effect})`);
    return html("li", "", swatch, meaning);
  });
  const icon = (sign: string) => svg("svg", { viewBox: "-11 -11 22 22", "aria-hidden": "true" }, drawPin(sign));
  const used = extremes.filter(({ flag }) => cells.some((cell) => cell[flag]));
  return [...labels, ...used.map(({ sign, words }) => html("li", "", icon(sign), words))];
}
