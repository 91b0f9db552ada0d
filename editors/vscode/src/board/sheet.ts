// Sizes the grid to its viewport, numbers its rows and columns, and converts pixels to cells.

import type { Board, Cell } from "../protocol";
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
/** The point of the board that stays in the middle of the viewport when the size of either changes. */
let middle: Cell = { row: 1, col: 1 };

// A scroll that only puts the middle back says nothing new of it, and may have been cut short by an edge.
let settledAt = "";
const scrollPosition = () => `${viewport.scrollLeft} ${viewport.scrollTop}`;

function noteMiddle(): void {
  if (scrollPosition() === settledAt) return;
  const index = (scroll: number, size: number) => (scroll + (size - ruler) / 2) / cellSize + 0.5;
  middle = {
    row: index(viewport.scrollTop, viewport.clientHeight),
    col: index(viewport.scrollLeft, viewport.clientWidth),
  };
  settledAt = scrollPosition();
}

export function centreOn(cell: Cell): void {
  middle = cell;
  const scroll = (index: number, size: number) => Math.round((index - 0.5) * cellSize - (size - ruler) / 2);
  viewport.scrollTo(scroll(cell.col, viewport.clientWidth), scroll(cell.row, viewport.clientHeight));
  settledAt = scrollPosition();
}

export function layOut({ height, width }: Board, fit: boolean): void {
  noteMiddle();
  // The offset sizes include the scroll bars, so that their coming and going changes nothing.
  const fitting = Math.min((viewport.offsetWidth - ruler - 4) / width, (viewport.offsetHeight - ruler - 4) / height);
  cellSize = fitting >= legibleCell ? Math.min(Math.floor(fitting), largestCell) : fit ? fitting : legibleCell + 4;
  fitButton.hidden = fitting >= legibleCell;
  fitButton.ariaPressed = String(fit);
  sheet.style.setProperty("--cell", `${cellSize}px`);
  sheet.style.setProperty("--magnify", String(Math.max(1, legibleBeanCell / cellSize)));
  sheet.classList.toggle("small", cellSize < legibleCell);
  sheet.classList.toggle("overview", cellSize < legibleCell / 2);
  sheet.style.setProperty("--ruler", `${ruler}px`);
  grid.setAttribute("viewBox", `0.5 0.5 ${width} ${height}`);
  grid.setAttribute("width", String(width * cellSize));
  grid.setAttribute("height", String(height * cellSize));
  number("rows", height);
  number("columns", width);
  centreOn(middle);
}

function number(id: string, count: number): void {
  const every = [1, 2, 5, 10].find((n) => n * cellSize >= (n === 1 ? legibleCell : ruler)) ?? 20;
  const labels = Array.from({ length: count }, (_, i) => html("span", "", (i + 1) % every ? "" : String(i + 1)));
  byId(id, HTMLElement).replaceChildren(...labels);
}

/** The part of the grid that is neither scrolled away nor under the rulers. */
function visibleGrid(): DOMRect {
  const [all, frame] = [grid.getBoundingClientRect(), viewport.getBoundingClientRect()];
  const [left, top] = [Math.max(all.left, frame.left + ruler), Math.max(all.top, frame.top + ruler)];
  const right = Math.min(all.right, frame.left + viewport.clientWidth);
  const bottom = Math.min(all.bottom, frame.top + viewport.clientHeight);
  return new DOMRect(left, top, right - left, bottom - top);
}

/** The visible cell that is nearest to the pointer. */
export function cellAt({ clientX, clientY }: MouseEvent): Cell {
  const [all, seen] = [grid.getBoundingClientRect(), visibleGrid()];
  const index = (pixel: number, from: number, to: number, origin: number) =>
    Math.floor((Math.max(from + 1, Math.min(pixel, to - 1)) - origin) / cellSize) + 1;
  return { row: index(clientY, seen.top, seen.bottom, all.top), col: index(clientX, seen.left, seen.right, all.left) };
}

/** Scrolls by a cell towards a pointer that is outside the visible grid, and says whether it is. */
export function scrollTowards({ clientX, clientY }: MouseEvent): boolean {
  const { left, right, top, bottom } = visibleGrid();
  const [x, y] = [Number(clientX > right) - Number(clientX < left), Number(clientY > bottom) - Number(clientY < top)];
  viewport.scrollBy(x * cellSize, y * cellSize);
  return x !== 0 || y !== 0;
}

/** Scrolls as little as shows the cell and its neighbours. */
export function scrollTo({ row, col }: Cell): void {
  const nearest = (scroll: number, index: number, size: number) =>
    Math.min((index - 2) * cellSize, Math.max(scroll, ruler + (index + 1) * cellSize - size));
  viewport.scrollLeft = nearest(viewport.scrollLeft, col, viewport.clientWidth);
  viewport.scrollTop = nearest(viewport.scrollTop, row, viewport.clientHeight);
}

export function onResize(callback: () => void): void {
  viewport.addEventListener("scroll", noteMiddle);
  new ResizeObserver(callback).observe(viewport, { box: "border-box" });
}
