// Places on the grid, in SVG units, and paths through them.

import { nameOf } from "./cells";
import type { Cell, Thumbnail } from "./protocol";

/** A cell's side. Its centre is at its column and row times this. */
export const unit = 32;

export function viewBox({ height, width }: Thumbnail): string {
  return `${unit / 2} ${unit / 2} ${width * unit} ${height * unit}`;
}

export function point({ row, col }: Cell): string {
  return `${col * unit} ${row * unit}`;
}

/** The attributes of a shape that is drawn around 0 0 and belongs on a cell. */
export function on(cell: Cell, className: string): Record<string, string> {
  return { class: className, transform: `translate(${point(cell)})`, "data-cell": nameOf(cell) };
}

/** Puts a shape that points right at a place, turned the way from one cell to another. */
export function facing(place: Cell, from: Cell, to: Cell): string {
  return `translate(${point(place)}) rotate(${(Math.atan2(to.row - from.row, to.col - from.col) * 180) / Math.PI})`;
}

export function distance(a: Cell, b: Cell): number {
  return Math.hypot(a.row - b.row, a.col - b.col);
}

/** The place that is so many cells from one, towards another. */
export function towards(from: Cell, to: Cell, cells: number): Cell {
  const part = cells / distance(from, to);
  return { row: from.row + (to.row - from.row) * part, col: from.col + (to.col - from.col) * part };
}

export function midpoint(a: Cell, b: Cell): Cell {
  return { row: (a.row + b.row) / 2, col: (a.col + b.col) / 2 };
}

export function squares(cells: Cell[], half: number): string {
  return cells.map((cell) => `M${point(cell)}m${-half} ${-half}h${2 * half}v${2 * half}h${-2 * half}z`).join("");
}

/** Squares with bridges between neighbours, so that those make one shape. */
export function joinedSquares(cells: Cell[], half: number): string {
  const names = new Set(cells.map(nameOf));
  const pieces = cells.map((cell) => {
    const has = (rows: number, cols: number) => names.has(nameOf({ row: cell.row + rows, col: cell.col + cols }));
    const box = (rows: number, cols: number) => {
      const [width, height] = [2 * half + cols * unit, 2 * half + rows * unit];
      return `M${point(cell)}m${-half} ${-half}h${width}v${height}h${-width}z`;
    };
    return has(0, 1) && has(1, 0) && has(1, 1) ? box(1, 1) : box(0, Number(has(0, 1))) + (has(1, 0) ? box(1, 0) : "");
  });
  return pieces.join("");
}

/** A line through the cells, broken where two do not touch. */
export function line(cells: Cell[]): string {
  const joins = (cell: Cell, before?: Cell) => before !== undefined && distance(cell, before) === 1;
  return cells.map((cell, i) => `${joins(cell, cells[i - 1]) ? "L" : "M"}${point(cell)}h0`).join("");
}

export function gridLines({ height, width }: Thumbnail): string {
  const across = Array.from({ length: height - 1 }, (_, i) => `M${point({ row: i + 1.5, col: 0.5 })}h${width * unit}`);
  const down = Array.from({ length: width - 1 }, (_, i) => `M${point({ row: 0.5, col: i + 1.5 })}v${height * unit}`);
  return [...across, ...down].join("");
}
