// Sizes the grid to its viewport, numbers its rows and columns, and converts pixels to cells.

import type { Board, Cell } from "../protocol";
import { clamp } from "./cells";
import { byId, html } from "./dom";

// In pixels. A board that needs cells smaller than the legible size scrolls, unless it is told to fit.
const legibleCell = 18;
const legibleBeanCell = 24;
const largestCell = 72;
const ruler = 26;

const viewport = byId("viewport", HTMLElement);
const sheet = byId("sheet", HTMLElement);
const grid = byId("grid", SVGSVGElement);
const fitButton = byId("fit", HTMLButtonElement);
let cellSize = legibleCell;

export function layOut({ height, width }: Board, fit: boolean): void {
  // The offset sizes include the scroll bars, so that their coming and going changes nothing.
  const fitting = Math.min((viewport.offsetWidth - ruler - 4) / width, (viewport.offsetHeight - ruler - 4) / height);
  cellSize = fitting >= legibleCell ? Math.min(Math.floor(fitting), largestCell) : fit ? fitting : legibleCell + 4;
  fitButton.hidden = fitting >= legibleCell;
  fitButton.ariaPressed = String(fit);
  sheet.style.setProperty("--cell", `${cellSize}px`);
  sheet.style.setProperty("--magnify", String(Math.max(1, legibleBeanCell / cellSize)));
  sheet.classList.toggle("overview", cellSize < legibleCell / 2);
  sheet.style.setProperty("--ruler", `${ruler}px`);
  grid.setAttribute("viewBox", `0.5 0.5 ${width} ${height}`);
  grid.setAttribute("width", String(width * cellSize));
  grid.setAttribute("height", String(height * cellSize));
  number("rows", height);
  number("columns", width);
}

function number(id: string, count: number): void {
  const every = [1, 2, 5, 10].find((n) => n * cellSize >= (n === 1 ? legibleCell : ruler)) ?? 20;
  const labels = Array.from({ length: count }, (_, i) => html("span", "", (i + 1) % every ? "" : String(i + 1)));
  byId(id, HTMLElement).replaceChildren(...labels);
}

export function cellAt(event: MouseEvent, board: Board): Cell {
  const { left, top } = grid.getBoundingClientRect();
  const index = (pixels: number) => Math.floor(pixels / cellSize) + 1;
  return clamp({ row: index(event.clientY - top), col: index(event.clientX - left) }, board);
}

/** Scrolls as little as shows the cell and its neighbours. */
export function scrollTo({ row, col }: Cell): void {
  const nearest = (scroll: number, index: number, size: number) =>
    Math.min((index - 2) * cellSize, Math.max(scroll, ruler + (index + 1) * cellSize - size));
  viewport.scrollLeft = nearest(viewport.scrollLeft, col, viewport.clientWidth);
  viewport.scrollTop = nearest(viewport.scrollTop, row, viewport.clientHeight);
}

export function onResize(callback: () => void): void {
  new ResizeObserver(callback).observe(viewport, { box: "border-box" });
}
