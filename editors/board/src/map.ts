// The what-if map: it asks for the answers for as long as they are coming, and marks the cells that matter.

import { at, nameOf } from "./cells";
import { html, svg } from "./dom";
import { on } from "./geometry";
import { isOutdated, messageOf, type Page } from "./page";
import type { Board, Cell, Outcome, WhatIf } from "./protocol";
import type { Session } from "./session";
import { drawFrames } from "./shapes";

/** The changes that the map's title names. Each has a flag of that name, a sign, and words for the legend. */
const extremes = [
  { flag: "fewest", words: "fewest routes", sign: "◆" },
  { flag: "longest", words: "longest", sign: "★" },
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
    const having = (flag: keyof Outcome) => marked.filter((cell) => cell[flag]);
    const pins = extremes.map(({ flag, sign }) => drawFrames(having(flag), `extreme ${flag}`, sign));
    this.page.draw("tints", patches);
    this.page.draw("signs", [...labels, ...pins]);
    this.page.element("legend").replaceChildren(...listSigns(map));
    this.page.write("best", map.title);
  }
}

function square(half: number): SVGElement {
  return svg("rect", { x: -half, y: -half, width: 2 * half, height: 2 * half, rx: 4 });
}

/** Names only what is on the map. */
function listSigns({ cells, legend }: WhatIf): HTMLElement[] {
  const labels = legend.map(({ effect, sign, meaning }) => {
    const swatch = html("b", "swatch", sign);
    swatch.style.setProperty("--effect", `var(--${effect})`);
    return html("li", "", swatch, meaning);
  });
  const used = extremes.filter(({ flag }) => cells.some((cell) => cell[flag]));
  return [...labels, ...used.map(({ sign, words }) => html("li", "", html("b", "sign extreme", sign), words))];
}
