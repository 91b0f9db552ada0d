// What a stroke means with each tool. The mouse and the keyboard make the same strokes.

import type { Board, Cell, Gesture } from "../protocol";
import { at, same } from "./cells";

export const hints = {
  wall: "Click or drag to paint walls. Start on a wall to erase.",
  bean: "Click to add or remove a bean. Drag one to move it.",
  key: "Drag from a key to the bean it unlocks. Click a bean to clear its key.",
  snake: "Drag from the head to the tail.",
  line: "Click a cell to go to its line.",
  beanMap: "Click a bean to choose it, and a cell to move it there. With none chosen, a click adds one.",
  play: "Move with the arrows or h j k l, or paste a route. Escape ends the game.",
};

export type Tool = "wall" | "bean" | "key" | "snake" | "line";

export interface Stroke {
  tool: Tool;
  /** Each touches the one before. */
  cells: [Cell, ...Cell[]];
}

export function lastCell({ cells }: Stroke): Cell {
  return cells.at(-1) ?? cells[0];
}

/** Walks the stroke to a cell, filling in those that a fast pointer skips. */
export function extend(stroke: Stroke, target: Cell): void {
  for (let cell = lastCell(stroke); !same(cell, target); cell = lastCell(stroke)) {
    const [rows, cols] = [target.row - cell.row, target.col - cell.col];
    const next =
      Math.abs(rows) > Math.abs(cols)
        ? { row: cell.row + Math.sign(rows), col: cell.col }
        : { row: cell.row, col: cell.col + Math.sign(cols) };
    // Going back over a snake takes it up again.
    const visited = stroke.tool === "snake" ? stroke.cells.findIndex((other) => same(other, next)) : -1;
    if (visited >= 0) stroke.cells.length = visited + 1;
    else stroke.cells.push(next);
  }
}

/** The gesture that a stroke makes on a board, or advice if it makes none. */
export function gestureOf(stroke: Stroke, board: Board): Gesture | string {
  const { tool, cells } = stroke;
  const end = lastCell(stroke);
  const [from, to] = [at(board.beans, cells[0]), at(board.beans, end)];
  switch (tool) {
    case "wall":
      return { kind: "toggleWalls", cells: cells.filter((cell) => at(cells, cell) === cell) };
    case "snake":
      return { kind: "drawSnake", cells };
    case "bean":
      if (!from) return { kind: "addBean", cells: [end] };
      if (cells.length === 1) return { kind: "removeBean", bean: from.number };
      return from === to ? "The bean stays where it was." : { kind: "moveBean", bean: from.number, cells: [end] };
    case "key":
      if (!from || !to || (from === to && to.key === undefined)) return "Drag from one bean to another.";
      return { kind: "setKey", bean: to.number, key: from === to ? 0 : from.number };
    case "line":
      return hints.line;
  }
}
