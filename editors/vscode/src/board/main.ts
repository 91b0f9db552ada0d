// The webview's entry point: it shows the board that the extension sends, and turns input into strokes.

import type { Board, Cell, Gesture, Range, ToWebview } from "../protocol";
import { clamp, describe, rangeOf, same, snakeAfter } from "./cells";
import { byId } from "./dom";
import { drawLevel, drawOverlay } from "./draw";
import { onChangeDone, post, queueChange, save, saved } from "./host";
import { showNotes } from "./notes";
import { Replay } from "./replay";
import { cellAt, layOut, onResize, scrollTo } from "./sheet";
import { extend, gestureOf, hints, type Stroke, type Tool } from "./tools";

const grid = byId("grid", SVGSVGElement);
const status = byId("status", HTMLElement);
const heightInput = byId("height", HTMLInputElement);
const widthInput = byId("width", HTMLInputElement);
const toolInputs = document.querySelectorAll<HTMLInputElement>("input[name=tool]");

let board: Board | undefined;
let stroke: Stroke | undefined;
/** The cell under the pointer, or the one that the arrow keys have reached. */
let focus: Cell = { row: 1, col: 1 };

const replay = new Replay(() => {
  if (!board) return;
  save({ replay: { route: routeOf(board), step: replay.step } });
  render();
  const [head] = snakeAfter(board, replay.step);
  if (head && replay.step > 0) scrollTo(head);
});

function routeOf({ uri, snake, answer }: Board): string {
  return [uri, ...[...snake, ...answer.path].map(({ row, col }) => `${row},${col}`)].join(" ");
}

function sameCase(a: Board, b?: Board): boolean {
  return a.uri === b?.uri && a.case === b.case;
}

function show(next: Board): void {
  const old = board;
  board = next;
  if (!sameCase(next, old)) {
    stroke = undefined;
    focus = next.snake[0] ?? focus;
  }
  focus = clamp(focus, next);
  if (!old || routeOf(old) !== routeOf(next)) {
    replay.load(next.answer.path.length, saved.replay?.route === routeOf(next) ? saved.replay.step : 0);
  }
  if (next.height !== old?.height || next.width !== old.width) showSize(next);
  if (next.version !== old?.version || !sameCase(next, old)) say("");
  layOut(next, saved.fit);
  render();
  // While the user draws, the text's cursor must not pull the board from under the pointer.
  if (!old || !document.hasFocus()) scrollTo(next.cursor[0] ?? focus);
  if (!old && document.hasFocus()) grid.focus({ preventScroll: true });
}

function showSize({ height, width }: Board): void {
  heightInput.valueAsNumber = height;
  widthInput.valueAsNumber = width;
}

function render(): void {
  if (!board) return;
  byId("level", SVGGElement).replaceChildren(...drawLevel(board, replay.step));
  showNotes(board, replay.step, reveal);
  renderOverlay();
}

function renderOverlay(): void {
  if (board) byId("overlay", SVGGElement).replaceChildren(...drawOverlay(board, saved.tool === "key", focus, stroke));
}

function say(text: string, isRefusal = false): void {
  status.textContent = text;
  status.classList.toggle("refusal", isRefusal);
}

function reveal(range: Range): void {
  post({ type: "reveal", range });
}

function chooseTool(tool: Tool): void {
  save({ tool });
  say("");
  for (const input of toolInputs) input.checked = input.value === tool;
  byId("hint", HTMLElement).textContent = `${hints[tool]} Keyboard: arrows, Space to click, Shift+arrows to drag.`;
  renderOverlay();
}

function toggleFit(): void {
  save({ fit: !saved.fit });
  if (board) layOut(board, saved.fit);
}

/** Queues a gesture, or advice, for the case that is shown now. */
function send(make: (board: Board) => Gesture | string): void {
  const seen = board;
  queueChange(() => {
    if (!board) return undefined;
    const gesture = sameCase(board, seen) ? make(board) : "The board moved to another case, so nothing was drawn.";
    if (typeof gesture === "string") {
      say(gesture, true);
      return undefined;
    }
    const textDocument = { uri: board.uri, version: board.version };
    return { type: "gesture", params: { textDocument, case: board.case, gesture } };
  });
}

function moveFocus(cell: Cell): void {
  if (!board) return;
  focus = clamp(cell, board);
  if (stroke) extend(stroke, focus);
  say(describe(board, focus, replay.step));
  renderOverlay();
}

function startStroke(tool: Tool): void {
  stroke = { tool, cells: [{ row: focus.row, col: focus.col }] };
  // Gestures change the level's start, so that is what must be seen.
  if (tool !== "line") replay.seek(0);
}

function endStroke(): void {
  const ended = stroke;
  dropStroke();
  if (ended?.tool === "line" && board) reveal(rangeOf(board, focus));
  else if (ended) send((board) => gestureOf(ended, board));
}

function dropStroke(): void {
  stroke = undefined;
  renderOverlay();
}

grid.addEventListener("pointerdown", (event) => {
  if (!board || event.button !== 0) return;
  grid.setPointerCapture(event.pointerId);
  moveFocus(cellAt(event, board));
  startStroke(event.ctrlKey || event.metaKey ? "line" : saved.tool);
});
grid.addEventListener("pointermove", (event) => {
  const moved = event.movementX !== 0 || event.movementY !== 0 || event.buttons !== 0;
  if (board && moved && !same(cellAt(event, board), focus)) moveFocus(cellAt(event, board));
});
grid.addEventListener("pointerup", endStroke);
grid.addEventListener("pointerleave", () => {
  if (!status.classList.contains("refusal")) say("");
});
grid.addEventListener("pointercancel", dropStroke);
grid.addEventListener("blur", dropStroke);

const arrows: Record<string, [number, number] | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

grid.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const arrow = arrows[event.key];
  if (arrow) {
    if (event.shiftKey && !stroke) startStroke(saved.tool);
    moveFocus({ row: focus.row + arrow[0], col: focus.col + arrow[1] });
    scrollTo(focus);
  } else if (event.key === " " || event.key === "Enter") {
    if (!stroke) startStroke(event.key === " " ? saved.tool : "line");
    endStroke();
  } else {
    return;
  }
  event.preventDefault();
});
grid.addEventListener("keyup", (event) => {
  if (event.key === "Shift") endStroke();
});

const shortcuts: Record<string, (() => void) | undefined> = {
  w: () => chooseTool("wall"),
  b: () => chooseTool("bean"),
  k: () => chooseTool("key"),
  s: () => chooseTool("snake"),
  l: () => chooseTool("line"),
  f: toggleFit,
  p: () => replay.playOrPause(),
  ".": () => replay.seek(replay.step + 1),
  ",": () => replay.seek(replay.step - 1),
  escape: () => (stroke ? dropStroke() : replay.seek(0)),
};

document.addEventListener("keydown", (event) => {
  if (event.target === heightInput || event.target === widthInput || event.altKey) return;
  const key = event.key.toLowerCase();
  if (!event.ctrlKey && !event.metaKey) {
    shortcuts[key]?.();
  } else if (key === "z" || key === "y") {
    // VS Code would otherwise see the key too, and might undo a second time.
    event.stopPropagation();
    event.preventDefault();
    queueChange(() => ({ type: key === "y" || event.shiftKey ? "redo" : "undo" }));
  }
});

for (const input of toolInputs) input.addEventListener("change", () => chooseTool(input.value as Tool));
byId("fit", HTMLButtonElement).addEventListener("click", toggleFit);
byId("size", HTMLElement).addEventListener("change", () => {
  const [height, width] = [heightInput.valueAsNumber, widthInput.valueAsNumber];
  if (heightInput.validity.valid && widthInput.validity.valid) {
    send(() => ({ kind: "resize", height, width }));
  } else if (board) {
    say("The height and the width go from 1 to 100.", true);
    showSize(board);
  }
});
onResize(() => {
  if (board) layOut(board, saved.fit);
});
window.addEventListener("focus", () => {
  if (document.activeElement === document.body) grid.focus({ preventScroll: true });
});

window.addEventListener("message", ({ data: message }: MessageEvent<ToWebview>) => {
  if (message.type === "done") {
    if (message.refusal !== undefined && board) {
      say(message.refusal, true);
      showSize(board);
    }
    onChangeDone();
    return;
  }
  byId("main", HTMLElement).hidden = message.type === "noBoard";
  byId("empty", HTMLElement).hidden = message.type === "board";
  if (message.type === "board") {
    save({ place: message.place });
    show(message.board);
  } else {
    board = undefined;
    replay.load(0, 0);
    byId("empty", HTMLElement).textContent = message.reason;
  }
});

chooseTool(saved.tool);
post({ type: "ready" });
