// The things on a board as SVG shapes. Each has a shape of its own, so that no meaning rests on colour.

import { at, beanNumbered, nameOf, same } from "./cells";
import { svg } from "./dom";
import * as geometry from "./geometry";
import { distance, facing, midpoint, on, point, squares, towards, unit } from "./geometry";
import type { Bean, Board, Cell, Moment, Play, Preview, StrokeTool, Thumbnail } from "./protocol";

/** How many colours theme.css has for keys. */
const keyColours = 6;

/** The floor and the walls. */
export function drawGround(board: Thumbnail): SVGElement[] {
  const [width, height] = [board.width * unit, board.height * unit];
  const idleWalls = board.facts?.idleWalls ?? [];
  const idle = new Set(idleWalls.map(nameOf));
  return [
    svg("rect", { class: "floor", x: unit / 2, y: unit / 2, width, height, rx: 3 }),
    svg("path", { class: "lines", d: geometry.gridLines(board) }),
    drawWalls(board.walls.filter((wall) => !idle.has(nameOf(wall)))),
    drawWalls(idleWalls, "walls idle"),
  ];
}

function drawWalls(walls: Cell[], className = "walls"): SVGElement {
  return svg("path", { class: className, d: geometry.joinedSquares(walls, 12) });
}

/** The class of a bean's lock, or of the arrow to it. */
function lockClass({ facts }: Thumbnail, bean: number, className: string): string {
  return facts?.idleKeys.includes(bean) ? `${className} idle` : className;
}

export function drawRoute(strokes: [Cell, Cell][], part: "leg" | "later"): SVGElement {
  const points = strokes.flat().map(point).join(" ");
  return svg(
    "g",
    { class: `route ${part}` },
    svg("polyline", { class: "casing", points }),
    svg("polyline", { points }),
    ...strokes.map(([from, to]) => arrowhead(midpoint(from, to), from, to)),
  );
}

function arrowhead(place: Cell, from: Cell, to: Cell): SVGElement {
  return svg("g", { class: "arrowhead", transform: facing(place, from, to) }, svg("path", { d: "M-2.6-3L3 0-2.6 3z" }));
}

/** The other shapes lie over its body, and under its head. */
export function drawSnake(cells: Cell[], ...over: SVGElement[]): SVGElement {
  const [head, neck] = cells;
  if (!head) return svg("g", {});
  const chevrons = cells.slice(1).map((cell, i) => {
    const ahead = cells[i] ?? head;
    const d = distance(cell, ahead) === 1 ? "M-1.5-3.5l3.5 3.5-3.5 3.5" : "M0 0h0";
    return svg("path", { class: "chevron", d, transform: facing(cell, cell, ahead) });
  });
  const eyes = [-5, 5].flatMap((cy) => [
    svg("circle", { class: "eye", cx: 4, cy, r: 3.6 }),
    svg("circle", { class: "pupil", cx: 5.2, cy, r: 1.7 }),
  ]);
  const transform = facing(head, neck ?? { row: head.row + 1, col: head.col }, head);
  return svg(
    "g",
    { class: "snake" },
    svg("path", { class: "body", d: geometry.line(cells) }),
    ...chevrons,
    ...over,
    svg("g", { ...on(head, "head"), transform }, pin(svg("circle", { r: 13 }), ...eyes)),
  );
}

/** An arrow from each key to each bean that still waits for it. */
export function drawLinks(board: Board, { locked }: Moment): SVGElement[] {
  return board.beans.flatMap((bean) => {
    const key = beanNumbered(board, bean.key);
    if (!key || !locked.includes(bean.number)) return [];
    return [drawLink(key, bean, keyColour(board, key.number), lockClass(board, bean.number, "link"))];
  });
}

export function drawBeans(board: Thumbnail, { snake, eaten, locked }: Moment): SVGElement[] {
  const beans = board.beans.filter(({ number }) => !eaten.includes(number));
  return beans.map((bean) => {
    const place = on(bean, at(snake, bean) ? "bean covered" : "bean");
    return svg("g", { ...place, "--room": room(bean, beans) }, drawBean(board, bean, locked));
  });
}

/** A disc, or a padlock in the colour of its key. A key wears a badge of that colour. */
export function drawBean(board: Thumbnail, { number, key }: Bean, locked: number[]): SVGElement {
  const padlock = svg(
    "g",
    { class: lockClass(board, number, "padlock"), "--colour": keyColour(board, key) },
    svg("path", { d: "M-6-4v-3a6 6 0 0 1 12 0v3" }),
    svg("rect", { x: -11.5, y: -4.5, width: 23, height: 18, rx: 3.5 }),
    svg("text", { y: 4.5 }, String(number)),
  );
  const disc = svg("g", { class: "disc" }, svg("circle", { r: 11 }), svg("text", {}, String(number)));
  const opens = board.beans.filter((other) => other.key === number);
  const isIdle = opens.every((other) => board.facts?.idleKeys.includes(other.number));
  const badge = svg(
    "g",
    { class: isIdle ? "key idle" : "key", "--colour": keyColour(board, number), transform: "translate(11 -11)" },
    svg("circle", { r: 7.5 }),
    svg("path", { transform: "rotate(45)", d: "M-.8 0a2.1 2.1 0 1 0-4.2 0a2.1 2.1 0 1 0 4.2 0H4.8v2.6M2.2 0v2.2" }),
  );
  return pin(locked.includes(number) ? padlock : disc, ...(opens.length > 0 ? [badge] : []));
}

function keyColour({ beans }: Thumbnail, key = 0): string {
  const earlierKeys = new Set(beans.map((bean) => bean.key).filter((other) => other !== undefined && other < key));
  return `var(--key-${earlierKeys.size % keyColours})`;
}

/** How many cells wide a bean may be drawn without touching another. */
function room(bean: Cell, beans: Cell[]): number {
  const gaps = beans.map(({ row, col }) => Math.max(Math.abs(row - bean.row), Math.abs(col - bean.col)));
  return Math.min(100, ...gaps.filter((gap) => gap > 0));
}

/** A dotted arrow. It is bowed, so that it never lies along the route. */
function drawLink(from: Cell, to: Cell, colour: string, className = "link"): SVGElement {
  if (same(from, to)) return svg("g", {});
  const [middle, length] = [midpoint(from, to), distance(from, to)];
  const aside = { row: middle.row + to.col - from.col, col: middle.col - to.row + from.row };
  const bend = towards(middle, aside, Math.max(length / 6, 2 - length));
  const end = towards(to, bend, 0.58);
  const d = `M${point(towards(from, bend, 0.47))}Q${point(bend)} ${point(end)}`;
  const parts = [svg("path", { class: "casing", d }), svg("path", { d }), arrowhead(end, bend, to)];
  return svg("g", { class: className, "--colour": colour }, ...parts);
}

/** Frames round cells, with a sign on each, or on the first few. */
export function drawFrames(cells: Cell[], className: string, sign: string, signs = cells.length): SVGElement {
  const badge = (cell: Cell) => svg("g", on(cell, "badge"), pin(svg("circle", { r: 6.5 }), svg("text", {}, sign)));
  const frames = svg("path", { d: squares(cells, 15) });
  return svg("g", { class: `frames ${className}` }, frames, ...cells.slice(0, signs).map(badge));
}

/** Four corners round the cell that the text's cursor names. */
export function drawCursor(cell: Cell): SVGElement {
  return svg("path", { ...on(cell, "cursor"), d: "M-7-15h-8v8M7-15h8v8M-7 15h-8v-8M7 15h8v-8" });
}

/** A game's hint, and its refused move. */
export function drawAdvice({ snake: [head], next, refused }: Play): SVGElement[] {
  return [
    ...(head && next
      ? [svg("path", { class: "next", d: "M-8 0H8M2-6l6 6-6 6", transform: facing(next, head, next) })]
      : []),
    ...(refused ? [drawFrames([refused], "error", "×")] : []),
  ];
}

export function drawPreview(tool: StrokeTool, { cells, erases }: Preview): SVGElement {
  const [first, last] = [cells[0], cells.at(-1)];
  const group = (...shapes: SVGElement[]) => svg("g", { class: "preview" }, ...shapes);
  if (!first || !last) return group();
  if (tool === "wall")
    return group(erases ? svg("path", { class: "erased", d: squares(cells, 15) }) : drawWalls(cells));
  if (tool === "snake") return group(drawSnake(cells));
  return group(
    tool === "key" ? drawLink(first, last, "var(--ink)") : svg("g", on(last, "disc"), pin(svg("circle", { r: 11 }))),
  );
}

/** Shapes that stay legible however small the cells are. */
function pin(...shapes: SVGElement[]): SVGElement {
  return svg("g", { class: "pin" }, ...shapes);
}
