// Turns a board into SVG shapes. A cell is a unit square, centred on (col, row).
// Everything has a shape of its own, so that no meaning rests on colour.

import type { Bean, Board, Cell, Play } from "../protocol";
import { at, isEaten, isLocked, keyOf, snakeAfter } from "./cells";
import { svg } from "./dom";
import { lastCell, type Stroke } from "./tools";

export function drawLevel(board: Board, step: number): SVGElement[] {
  const snake = snakeAfter(board, step);
  const beans = board.beans.filter((bean) => !isEaten(bean, step));
  return [
    svg("rect", { class: "floor", x: 0.5, y: 0.5, width: board.width, height: board.height }),
    svg("path", { class: "lines", d: gridLines(board) }),
    svg("path", { class: "walls", d: squares(board.walls, 0.46) }),
    svg("path", { class: "hatching", d: board.walls.map(hatching).join("") }),
    drawRoute(board.answer.strokes.slice(step)),
    svg("path", { class: "blame", d: squares(board.answer.blame, 0.48) }),
    drawSnake(snake, board.answer.path[0]),
    ...beans.map((bean) =>
      drawBean(bean, isLocked(board, bean, step), at(snake, bean) !== undefined, room(bean, beans)),
    ),
    svg("path", { class: "cursor", d: step === 0 ? board.cursor.map(corners).join("") : "" }),
    ...board.answer.blame.slice(0, 1).map((cell) => badge(cell, "blame-badge", "?")),
    ...board.problems.flatMap(({ severity, cells }) => [
      svg("path", { class: `problem ${severity}`, d: squares(cells, 0.46) }),
      ...cells.map((cell) => badge(cell, severity, severity === "error" ? "×" : "!")),
    ]),
  ];
}

/** A ring round the bean that the map is of. */
export function drawChosen(bean: Cell): SVGElement {
  return svg("circle", { class: "chosen", r: 0.47, transform: place(bean) });
}

/** What changes with the pointer: the keys' arrows, the stroke being made, and the focused cell. */
export function drawOverlay(board: Board, showKeys: boolean, focus: Cell, stroke?: Stroke): SVGElement[] {
  const arrows = board.beans.flatMap((bean) => {
    const key = keyOf(board, bean);
    return showKeys && key ? [arrow(key, bean)] : [];
  });
  const sketch = svg("g", { class: "sketch" }, ...(stroke ? drawStroke(board, stroke) : []));
  return [...arrows, sketch, svg("path", { class: "focus", d: squares([focus], 0.5) })];
}

/** A game's hint, and its refused move. */
export function drawAdvice(play?: Play): SVGElement[] {
  const [head, next, refused] = [play?.snake[0], play?.next, play?.refused];
  return [
    ...(head && next
      ? [svg("path", { class: "next", d: "M.75 0h.5m-.2-.2l.2.2-.2.2", transform: place(head, angle(head, next)) })]
      : []),
    ...(refused
      ? [svg("path", { class: "problem error", d: squares([refused], 0.46) }), badge(refused, "error", "×")]
      : []),
  ];
}

function drawRoute(strokes: [Cell, Cell][]): SVGElement {
  const points = strokes.flat().map(({ row, col }) => `${col},${row}`);
  const arrowheads = strokes.map(([from, to]) => {
    const middle = { row: (from.row + to.row) / 2, col: (from.col + to.col) / 2 };
    return svg("path", { d: "M-.08-.09l.19.09-.19.09z", transform: place(middle, angle(from, to)) });
  });
  return svg("g", { class: "route" }, svg("polyline", { points: points.join(" ") }), ...arrowheads);
}

function drawStroke(board: Board, stroke: Stroke): SVGElement[] {
  const [first, last] = [stroke.cells[0], lastCell(stroke)];
  switch (stroke.tool) {
    case "wall":
      return [svg("path", { class: at(board.walls, first) ? "erased" : "walls", d: squares(stroke.cells, 0.46) })];
    case "snake":
      return [drawSnake(stroke.cells)];
    case "bean":
      return [svg("g", { class: "bean", transform: place(last) }, svg("circle", { r: 0.34 }))];
    case "key":
      return [arrow(first, last)];
    case "line":
      return [];
  }
}

function drawSnake(cells: Cell[], firstStep?: Cell): SVGElement {
  const [head, neck] = cells;
  if (!head) return svg("g", {});
  const chevrons = cells.slice(1).map((cell, i) => {
    const ahead = cells[i] ?? head;
    return touches(cell, ahead)
      ? svg("path", { class: "chevron", d: "M-.07-.14l.14.14-.14.14", transform: place(cell, angle(cell, ahead)) })
      : svg("circle", { class: "eye", r: 0.07, transform: place(cell) });
  });
  const heading = neck ? angle(neck, head) : firstStep ? angle(head, firstStep) : -90;
  return svg(
    "g",
    { class: "snake" },
    svg("path", { class: "body", d: line(cells) }),
    ...chevrons,
    svg(
      "g",
      { class: "head", transform: place(head, heading) },
      svg("circle", { r: 0.4 }),
      ...[-0.16, 0.16].map((cy) => svg("circle", { class: "eye", cx: 0.14, cy, r: 0.075 })),
    ),
  );
}

/** How many cells wide a bean may be drawn without touching another. */
function room(bean: Bean, beans: Bean[]): number {
  const gaps = beans.map(({ row, col }) => Math.max(Math.abs(row - bean.row), Math.abs(col - bean.col)));
  return Math.min(100, ...gaps.filter((gap) => gap > 0));
}

function drawBean(bean: Bean, locked: boolean, underSnake: boolean, room: number): SVGElement {
  const padlock = [
    svg("path", { class: "shackle", d: "M-.17-.1v-.12a.17 .17 0 0 1 .34 0v.12" }),
    svg("rect", { x: -0.31, y: -0.13, width: 0.62, height: 0.52, rx: 0.1 }),
  ];
  const shape = svg(
    "g",
    { class: locked ? "bean locked" : "bean", transform: place(bean) + (underSnake ? " scale(.7)" : "") },
    pin(...(locked ? padlock : [svg("circle", { r: 0.34 })]), label(String(bean.number), locked ? 0.13 : 0)),
  );
  shape.style.setProperty("--room", String(room));
  return shape;
}

function badge({ row, col }: Cell, className: string, text: string): SVGElement {
  const transform = `translate(${col + 0.31} ${row - 0.31}) scale(.7)`;
  return svg("g", { class: `badge ${className}`, transform }, pin(svg("circle", { r: 0.28 }), label(text, 0)));
}

/** Shapes that stay legible however small the cells are. */
function pin(...shapes: SVGElement[]): SVGElement {
  return svg("g", { class: "pin" }, ...shapes);
}

/** Browsers misplace text whose font is smaller than a unit, so it is drawn large and scaled. */
export function label(text: string, y: number): SVGElement {
  return svg("text", { transform: `translate(0 ${y}) scale(.01)` }, text);
}

function arrow(from: Cell, to: Cell): SVGElement {
  const tip = Math.hypot(to.row - from.row, to.col - from.col) - 0.42;
  const d = tip > 0 ? `M.36 0H${tip}m-.18-.13l.18.13-.18.13` : "";
  return svg("path", { class: "arrow", d, transform: place(from, angle(from, to)) });
}

function gridLines({ height, width }: Board): string {
  const across = Array.from({ length: height + 1 }, (_, row) => `M.5 ${row + 0.5}h${width}`);
  const down = Array.from({ length: width + 1 }, (_, col) => `M${col + 0.5} .5v${height}`);
  return [...across, ...down].join("");
}

export function squares(cells: Cell[], half: number): string {
  return cells.map(({ row, col }) => `M${col - half} ${row - half}h${2 * half}v${2 * half}h${-2 * half}z`).join("");
}

function hatching({ row, col }: Cell): string {
  return `M${col - 0.46} ${row}l.46-.46M${col - 0.46} ${row + 0.46}l.92-.92M${col} ${row + 0.46}l.46-.46`;
}

function corners({ row, col }: Cell): string {
  const corner = (x: number, y: number) => `M${col + x * 0.22} ${row + y * 0.46}h${x * 0.24}v${-y * 0.24}`;
  return corner(-1, -1) + corner(1, -1) + corner(-1, 1) + corner(1, 1);
}

/** A line through the cells, broken where two do not touch. */
function line(cells: Cell[]): string {
  const joins = (cell: Cell, before?: Cell) => before !== undefined && touches(cell, before);
  return cells.map((cell, i) => `${joins(cell, cells[i - 1]) ? "L" : "M"}${cell.col} ${cell.row}h0`).join("");
}

function touches(a: Cell, b: Cell): boolean {
  return Math.abs(a.row - b.row) + Math.abs(a.col - b.col) === 1;
}

function angle(from: Cell, to: Cell): number {
  return (Math.atan2(to.row - from.row, to.col - from.col) * 180) / Math.PI;
}

export function place({ row, col }: Cell, degrees = 0): string {
  return `translate(${col} ${row}) rotate(${degrees})`;
}
