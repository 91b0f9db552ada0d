// Turns the pointer and the arrow keys on the grid into strokes.

import type { Board, Cell } from "../protocol";
import { at, clamp, rangeOf, same } from "./cells";
import { byId } from "./dom";
import { saved } from "./host";
import { cellAt, scrollTo, scrollTowards } from "./sheet";
import { say } from "./status";
import { extend, gestureOf, lastCell, type Stroke, type Tool } from "./tools";
import { applyTransform } from "./transform";
import { describeFocus, renderOverlay, replay, reveal, send, view } from "./view";

const edgeScrollMs = 80;

const arrows: Record<string, [number, number] | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** Scrolls the board for as long as a drag is held past its edge. */
let edgeScroller: number | undefined;

function moveFocus(cell: Cell): void {
  if (!view.board || view.game) return;
  view.focus = clamp(cell, view.board);
  if (view.stroke) extend(view.stroke, view.focus);
  describeFocus();
  renderOverlay();
}

function followPointer(event: PointerEvent): void {
  const cell = cellAt(event);
  if (!same(cell, view.focus)) moveFocus(cell);
}

function startStroke(tool: Tool): void {
  if (view.game) return;
  view.stroke = { tool, cells: [{ row: view.focus.row, col: view.focus.col }] };
  // Gestures change the level's start, so that is what must be seen.
  if (tool !== "line") replay.seek(0);
}

function endStroke(): void {
  const { board, stroke, awaitingCell } = view;
  if (board && stroke) {
    if (stroke.tool === "line") reveal(rangeOf(board, lastCell(stroke)));
    else if (awaitingCell) applyTransform(awaitingCell, lastCell(stroke));
    else if (stroke.tool === "bean" && saved.whatIf) endOnBeanMap(stroke, board);
    else void send((board) => gestureOf(stroke, board));
  }
  dropStroke();
}

/** On the map a click chooses a bean instead of removing it, and the next click moves that bean. */
function endOnBeanMap(stroke: Stroke, board: Board): void {
  const held = at(board.beans, stroke.cells[0])?.number;
  if (held !== undefined && stroke.cells.length === 1) {
    view.chosenBean = held === view.chosenBean ? undefined : held;
    return;
  }
  const bean = (view.chosenBean = held ?? view.chosenBean);
  void send((board) => (bean ? { kind: "moveBean", bean, cells: [lastCell(stroke)] } : gestureOf(stroke, board)));
}

export function dropStroke(): void {
  window.clearInterval(edgeScroller);
  view.stroke = undefined;
  renderOverlay();
}

function onKeyDown(event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey || view.game) return;
  const arrow = arrows[event.key];
  if (arrow) {
    if (event.shiftKey && !view.stroke) startStroke(saved.tool);
    moveFocus({ row: view.focus.row + arrow[0], col: view.focus.col + arrow[1] });
  } else if (event.key === " " || event.key === "Enter") {
    if (!view.stroke) startStroke(event.key === " " ? saved.tool : "line");
    endStroke();
  } else {
    return;
  }
  scrollTo(view.focus);
  event.preventDefault();
}

export function listenForStrokes(): void {
  const grid = byId("grid", SVGSVGElement);
  let pointer: PointerEvent;
  grid.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    pointer = event;
    grid.setPointerCapture(event.pointerId);
    dropStroke();
    moveFocus(cellAt(event));
    startStroke(event.ctrlKey || event.metaKey ? "line" : saved.tool);
    edgeScroller = window.setInterval(() => {
      if (scrollTowards(pointer)) followPointer(pointer);
    }, edgeScrollMs);
  });
  grid.addEventListener("pointermove", (event) => {
    pointer = event;
    if (event.movementX !== 0 || event.movementY !== 0 || event.buttons !== 0) followPointer(event);
  });
  grid.addEventListener("pointerup", endStroke);
  grid.addEventListener("pointerleave", () => say(""));
  grid.addEventListener("pointercancel", dropStroke);
  grid.addEventListener("blur", dropStroke);
  grid.addEventListener("keydown", onKeyDown);
  grid.addEventListener("keyup", (event) => {
    if (event.key === "Shift") endStroke();
  });
}
