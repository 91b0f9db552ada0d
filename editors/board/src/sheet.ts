// Sizes the grid to its viewport, numbers its rows and columns, and converts pixels to cells.

import { svg } from "./dom";
import { unit, viewBox } from "./geometry";
import type { Page } from "./page";
import type { Board, Cell } from "./protocol";

// In pixels. A board whose cells would be smaller than smallestCell scrolls, unless it is told to fit.
const smallestCell = 13;
const scrolledCell = 24;
const largestCell = 96;
const smallestBean = 24;
const numberedRuler = 22;
const margin = 4;

export class Sheet {
  private readonly viewport: HTMLElement;
  /** The room above the grid and to its left. */
  private readonly ruler: number;
  private cellSize = scrolledCell;
  private layout = "";

  constructor(
    private readonly page: Page,
    isNumbered: boolean,
    onResize: () => void,
  ) {
    this.ruler = isNumbered ? numberedRuler : margin;
    this.viewport = page.element("viewport");
    new ResizeObserver(onResize).observe(this.viewport, { box: "border-box" });
  }

  /** Says whether the cells have moved. */
  layOut(board: Board, fit: boolean): boolean {
    const { page, viewport, ruler } = this;
    const { height, width } = board;
    // The offset sizes include the scroll bars, so that their coming and going changes nothing.
    const [across, down] = [viewport.offsetWidth, viewport.offsetHeight];
    const layout = [height, width, fit, across, down].join();
    if (layout === this.layout || across === 0) return false;
    this.layout = layout;

    const fitting = Math.min((across - ruler - margin) / width, (down - ruler - margin) / height);
    const fits = fitting >= smallestCell;
    const size = (this.cellSize = fits || fit ? Math.min(fitting, largestCell) : scrolledCell);
    page.element("fit").hidden = fits;
    page.element("fit").ariaPressed = String(fit);
    const sheet = page.element("sheet");
    const lengths = { ruler: `${ruler}px`, pixel: unit / size, magnify: Math.max(1, smallestBean / size) };
    for (const [name, value] of Object.entries(lengths)) sheet.style.setProperty(`--${name}`, String(value));
    sheet.classList.toggle("scrolls", !fits && !fit);
    sheet.classList.toggle("tiny", size < smallestCell);
    page.grid.setAttribute("viewBox", viewBox(board));
    page.grid.setAttribute("width", String(width * size));
    page.grid.setAttribute("height", String(height * size));
    page.draw("numbers", drawNumbers(board, size));
    return true;
  }

  centreOn(cell: Cell): void {
    const { viewport, ruler } = this;
    const scroll = (index: number, size: number) => Math.round((index - 0.5) * this.cellSize + ruler - size / 2);
    viewport.scrollTo(scroll(cell.col, viewport.clientWidth), scroll(cell.row, viewport.clientHeight));
  }

  /** Scrolls as little as shows the cell and its neighbours. */
  scrollTo({ row, col }: Cell): void {
    const { viewport, cellSize, ruler } = this;
    const nearest = (scroll: number, index: number, size: number) =>
      Math.min((index - 2) * cellSize, Math.max(scroll, ruler + (index + 1) * cellSize - size));
    viewport.scrollLeft = nearest(viewport.scrollLeft, col, viewport.clientWidth);
    viewport.scrollTop = nearest(viewport.scrollTop, row, viewport.clientHeight);
  }

  /** The cell under the pointer, or else the nearest place in view. */
  cellAt({ x, y }: MouseEvent): Cell {
    const [grid, frame] = [this.page.grid.getBoundingClientRect(), this.viewport.getBoundingClientRect()];
    const index = (pixel: number, from: number, size: number, origin: number) =>
      Math.floor((Math.max(from, Math.min(pixel, from + size - 1)) - origin) / this.cellSize) + 1;
    return {
      row: index(y, frame.top, this.viewport.clientHeight, grid.top),
      col: index(x, frame.left, this.viewport.clientWidth, grid.left),
    };
  }
}

/** Numbers as many of the rows and columns as have room. */
function drawNumbers({ height, width }: Board, cellSize: number): SVGElement[] {
  const every = [1, 2, 5, 10].find((n) => n * cellSize >= numberedRuler - 2) ?? 20;
  const upTo = (count: number) => Array.from({ length: Math.floor(count / every) }, (_, i) => (i + 1) * every);
  const outside = unit * (0.5 - numberedRuler / 2 / cellSize);
  return [
    ...upTo(height).map((row) => svg("text", { class: "of-row", x: outside, y: row * unit }, String(row))),
    ...upTo(width).map((col) => svg("text", { x: col * unit, y: outside }, String(col))),
  ];
}
