// Finding things on a board's cells, and putting them in words.

import type { Bean, Board, Cell, Moment, Thumbnail } from "./protocol";

/** In rows and columns. */
export const directions = { Up: [-1, 0], Down: [1, 0], Left: [0, -1], Right: [0, 1] } as const;

export function same(a: Cell, b: Cell): boolean {
  return a.row === b.row && a.col === b.col;
}

export function at<T extends Cell>(items: T[], cell: Cell): T | undefined {
  return items.find((item) => same(item, cell));
}

export function nameOf({ row, col }: Cell): string {
  return `${row} ${col}`;
}

export function clamp({ row, col }: Cell, board: Board): Cell {
  return { row: Math.max(1, Math.min(row, board.height)), col: Math.max(1, Math.min(col, board.width)) };
}

export function startOf({ snake, locked }: Thumbnail): Moment {
  return { snake, locked, eaten: [] };
}

export function beanNumbered(board: Board, number?: number): Bean | undefined {
  return board.beans.find((bean) => bean.number === number);
}

/** A cell in words, for the status line and for screen readers. */
export function describe(board: Board, moment: Moment, cell: Cell): string {
  return `Row ${cell.row}, column ${cell.col}: ${contents(board, moment, cell)}`;
}

/** For screen readers: where the head is, and what is round it. */
export function describeHead(board: Board, moment: Moment): string {
  const [head] = moment.snake;
  if (!head) return "";
  const sides = Object.entries(directions).map(([name, [rows, cols]]) => {
    const cell = { row: head.row + rows, col: head.col + cols };
    return `${name}: ${same(cell, clamp(cell, board)) ? contents(board, moment, cell) : "edge"}.`;
  });
  return `Head at row ${head.row}, column ${head.col}. ${sides.join(" ")}`;
}

/** For screen readers: the beans that are left, and their locks. */
export function describeBeans(board: Board, moment: Moment): string {
  const beans = board.beans.filter(({ number }) => !moment.eaten.includes(number));
  return beans.map((bean) => `${describe(board, { ...moment, snake: [] }, bean)}.`).join(" ");
}

function contents(board: Board, { snake, eaten, locked }: Moment, cell: Cell): string {
  const parts: string[] = [];
  const segment = snake.findIndex((other) => same(other, cell));
  if (segment >= 0) parts.push(segment === 0 ? "head" : segment === snake.length - 1 ? "tail" : "body");
  const bean = at(board.beans, cell);
  if (bean && !eaten.includes(bean.number)) {
    parts.push(`bean ${bean.number}`);
    if (locked.includes(bean.number)) parts.push(`locked by ${String(bean.key)}`);
  }
  if (at(board.walls, cell)) parts.push("wall");
  if (at(board.answer.blame, cell)) parts.push("to blame");
  parts.push(...board.problems.filter(({ cells }) => at(cells, cell)).map(({ message }) => message));
  return parts.join(", ") || "floor";
}
