// Questions about a board's cells.

import type { Bean, Board, CaseParams, Cell, Range } from "../protocol";

export function caseOf(board: Board): CaseParams {
  return { textDocument: { uri: board.uri, version: board.version }, case: board.case };
}

export function same(a: Cell, b: Cell): boolean {
  return a.row === b.row && a.col === b.col;
}

export function at<T extends Cell>(items: T[], cell: Cell): T | undefined {
  return items.find((item) => same(item, cell));
}

export function clamp({ row, col }: Cell, board: Board): Cell {
  return { row: Math.max(1, Math.min(row, board.height)), col: Math.max(1, Math.min(col, board.width)) };
}

/** The snake after a step of the replay, head first. */
export function snakeAfter(board: Board, step: number): Cell[] {
  return [...board.answer.path.slice(0, step).reverse(), ...board.snake].slice(0, board.snake.length);
}

export function isEaten(bean: Bean | undefined, step: number): boolean {
  return bean?.eatenAt !== undefined && bean.eatenAt <= step;
}

export function keyOf(board: Board, bean: Bean): Bean | undefined {
  return board.beans.find(({ number }) => number === bean.key);
}

export function isLocked(board: Board, bean: Bean, step: number): boolean {
  return bean.key !== undefined && !isEaten(keyOf(board, bean), step);
}

/** Where the text puts something on a cell, or else the header. */
export function rangeOf(board: Board, cell: Cell): Range {
  const item = at(board.snake, cell) ?? at(board.beans, cell) ?? at(board.walls, cell);
  return (item ?? board.problems.find(({ cells }) => at(cells, cell)))?.range ?? board.header;
}

/** A cell in words, for the status line and for screen readers. */
export function describe(board: Board, cell: Cell, step: number): string {
  const parts: string[] = [];
  const segment = snakeAfter(board, step).findIndex((other) => same(other, cell));
  if (segment >= 0) parts.push(segment === 0 ? "head" : segment === board.snake.length - 1 ? "tail" : "body");
  const bean = at(board.beans, cell);
  if (bean && !isEaten(bean, step)) {
    parts.push(`bean ${bean.number}`);
    if (isLocked(board, bean, step)) parts.push(`locked by ${String(bean.key)}`);
  }
  if (at(board.walls, cell)) parts.push("wall");
  if (at(board.answer.blame, cell)) parts.push("to blame");
  parts.push(...board.problems.filter(({ cells }) => at(cells, cell)).map(({ message }) => message));
  return `Row ${cell.row}, column ${cell.col}: ${parts.join(", ") || "floor"}`;
}
