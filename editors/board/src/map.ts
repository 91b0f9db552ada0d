// The what-if map: it asks for the answers for as long as they are coming, and marks the cells that change the answer.

import { at, nameOf } from "./cells";
import { html, svg } from "./dom";
import { on } from "./geometry";
import { isOutdated, messageOf, type Page } from "./page";
import type { Board, Cell, Outcome, WhatIf } from "./protocol";
import type { Session } from "./session";

type Effect = Exclude<Outcome["effect"], "same">;

/** Each effect's name in the legend, and the sign that tells it without colour. */
const effects: Record<Effect, { name: string; sign: string }> = {
  longer: { name: "longer", sign: "M-3.4-.9h2.5v-2.5h1.8v2.5h2.5v1.8H.9v2.5H-.9V.9h-2.5z" },
  shorter: { name: "shorter", sign: "M-3.4-.9h6.8v1.8h-6.8z" },
  solves: { name: "solves it", sign: "M-4 .2l1.3-1.3L-1 .6l3.7-3.7L4-1.8l-5 5z" },
  unsolvable: {
    name: "no solution",
    sign: "M-2.3-3.5L0-1.2l2.3-2.3 1.2 1.2L1.2 0l2.3 2.3-1.2 1.2L0 1.2l-2.3 2.3-1.2-1.2L-1.2 0l-2.3-2.3z",
  },
  unknown: {
    name: "gave up",
    sign: "M-2.8-1.6a2.8 2.6 0 1 1 3.6 2.5v.9H-.8V-.4A1.2 1.2 0 1 0-1.2-1.6zM-.9 2.7h1.8v1.7H-.9z",
  },
};

const star = "M0-7l2 4.4 4.8.5-3.6 3.2 1 4.7L0 3.4l-4.2 2.4 1-4.7-3.6-3.2 4.8-.5z";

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
    const changes = map.cells.filter((cell): cell is Outcome & { effect: Effect } => cell.marked);
    const largest = Math.max(1, ...changes.map(({ change = 0 }) => Math.abs(change)));
    const place = (outcome: Outcome, kind: string) =>
      on(
        outcome,
        `${kind} ${outcome.effect}${walls.has(nameOf(outcome)) ? " on-wall" : ""}${outcome.longest ? " longest" : ""}`,
      );

    // A wall keeps its shape, with a small patch on it. The floor's patches go under the route.
    const tints = (onWall: boolean) =>
      changes
        .filter((outcome) => walls.has(nameOf(outcome)) === onWall)
        .map((outcome) => svg("g", place(outcome, "tint"), tint(onWall ? 9 : 15, outcome, largest)));
    const signs = changes.map((outcome) => svg("g", place(outcome, "outcome"), ...mark(outcome)));
    const best = changes.filter(({ longest }) => longest).map((cell) => svg("g", on(cell, "best"), bestStar()));
    this.page.draw("tints", tints(false));
    this.page.draw("signs", [...tints(true), ...signs, ...best]);
    this.page.element("legend").replaceChildren(...legend(changes, largest, best.length > 0));
    this.page.write("best", map.title);
  }
}

/** A sign, and a number that takes its place where there is room. */
function mark({ effect, change, label }: Outcome & { effect: Effect }): SVGElement[] {
  const number = change ? `${change > 0 ? "+" : "−"}${Math.abs(change)}` : effect === "solves" && `✓${label}`;
  return [...(number ? [svg("text", {}, number)] : []), svg("path", { d: effects[effect].sign })];
}

/** A patch of an effect's colour, as strong as the change is large. */
function tint(half: number, { effect, change }: { effect: string; change?: number }, largest: number): SVGElement {
  const patch = svg("rect", { x: -half, y: -half, width: 2 * half, height: 2 * half, rx: 4 });
  patch.style.setProperty("--effect", `var(--${effect})`);
  if (change) patch.style.setProperty("--strength", String(Math.abs(change) / largest));
  return patch;
}

function bestStar(): SVGElement {
  return svg("g", { class: "star" }, svg("circle", { r: 9 }), svg("path", { d: star }));
}

/** Names only what is on the map. */
function legend(changes: Outcome[], largest: number, hasBest: boolean): HTMLElement[] {
  const swatch = (className: string, ...shapes: SVGElement[]) =>
    svg("svg", { class: className, viewBox: "-10 -10 20 20", "aria-hidden": "true" }, ...shapes);
  const entries = Object.entries(effects).flatMap(([effect, { name, sign: d }]) => {
    const sizes = changes.filter((outcome) => outcome.effect === effect).map(({ change = 0 }) => Math.abs(change));
    if (sizes.length === 0) return [];
    const ends = [...new Set([Math.min(...sizes), Math.max(...sizes)])];
    const swatches = ends.map((change) => swatch("tint", tint(10, { effect, change }, largest), svg("path", { d })));
    return [html("li", "", ...swatches, ends[0] ? `${ends.join(" to ")} ${name}` : name)];
  });
  return hasBest ? [...entries, html("li", "", swatch("", bestStar()), "longest")] : entries;
}

/** The answer at the cell that the user points at. */
export function drawCallout(outcome: Outcome): SVGElement {
  const width = 12 + 9 * outcome.label.length;
  const pill = svg("rect", { x: -width / 2, y: -11, width, height: 22, rx: 6 });
  return svg("g", on(outcome, "callout"), svg("g", {}, pill, svg("text", {}, outcome.label)));
}
