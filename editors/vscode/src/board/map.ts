// The what-if map: it asks for the answers, for as long as they are coming, and lays them over the cells.

import type { Board, Outcome, WhatIf } from "../protocol";
import { at, caseOf } from "./cells";
import { byId, svg } from "./dom";
import { label, place, squares } from "./draw";
import { ask } from "./host";

/** The sign that tells an effect without colour, in a cell whose centre is 0 0. */
const signs: Partial<Record<Outcome["effect"], string>> = {
  longer: "M-.13 .08h.26l-.13-.18z",
  shorter: "M-.13-.09h.26l-.13 .18z",
  solves: "M-.15 0l.05-.05.06.06.14-.14.05.05-.19.19z",
};

export class WhatIfMap {
  private map?: WhatIf;
  /** What the map is of. Replies for anything else are dropped. */
  private subject = "";

  constructor(private readonly onResults: () => void) {}

  /** Shows the walls' map, or a bean's. */
  async show(board: Board, bean?: number): Promise<void> {
    const subject = [board.version, board.case, board.answer.title, bean].join(" ");
    if (subject === this.subject) return;
    this.clear("Working it out…");
    this.subject = subject;
    while (!this.map?.done) {
      const { result, refusal } = await ask("whatIf", { ...caseOf(board), bean });
      if (this.subject !== subject) return;
      if (!result) {
        this.clear(refusal);
        return;
      }
      this.map = result;
      draw(board, result);
      this.onResults();
    }
  }

  hide(note?: string): void {
    this.subject = "";
    this.clear(note);
  }

  private clear(note = ""): void {
    this.map = undefined;
    byId("map", SVGGElement).replaceChildren();
    byId("best", HTMLElement).textContent = note;
  }

  get outcomes(): Outcome[] {
    return this.map?.cells ?? [];
  }
}

function draw(board: Board, { cells, best, title }: WhatIf): void {
  const walls = new Set(board.walls.map((wall) => place(wall)));
  const shapes = cells
    .filter((cell) => !at(board.beans, cell))
    .map((cell) => drawOutcome(cell, walls.has(place(cell))));
  const frame = svg("path", { class: "best", d: squares(best ? [best] : [], 0.46) });
  byId("map", SVGGElement).replaceChildren(...shapes, frame);
  byId("best", HTMLElement).textContent = title;
}

function drawOutcome(outcome: Outcome, isWall: boolean): SVGElement {
  const sign = signs[outcome.effect];
  // A wall keeps its own colour, so that the level can still be read.
  const isTinted = outcome.effect !== "same" && !isWall;
  return svg(
    "g",
    { class: `outcome ${outcome.effect}${outcome.label.length > 2 ? " long" : ""}`, transform: place(outcome) },
    ...(isTinted ? [svg("rect", { x: -0.46, y: -0.46, width: 0.92, height: 0.92 })] : []),
    ...(sign ? [svg("path", { d: sign })] : []),
    label(outcome.label, sign ? 0.14 : 0),
  );
}
