// The webview's entry point: it joins the controls, the keys and the extension's messages to the view.

import type { Command, DocumentVersion, ToWebview } from "../protocol";
import { byId } from "./dom";
import { onChangeDone, post, queueChange, save, saved } from "./host";
import { layOut, onResize } from "./sheet";
import { refuse, say } from "./status";
import { dropStroke, listenForStrokes } from "./strokes";
import { hints, type Tool } from "./tools";
import { render, replay, send, show, view } from "./view";

const grid = byId("grid", SVGSVGElement);
const toolInputs = document.querySelectorAll<HTMLInputElement>("input[name=tool]");

/** The document, while it has no case. */
let empty: DocumentVersion | undefined;

function focusGrid(): void {
  grid.focus({ preventScroll: true });
}

function chooseTool(tool: Tool): void {
  save({ tool });
  say("");
  refuse("");
  for (const input of toolInputs) input.checked = input.value === tool;
  byId("hint", HTMLElement).textContent = hints[tool];
  render();
}

function toggleFit(): void {
  save({ fit: !saved.fit });
  if (view.board) layOut(view.board, saved.fit);
}

function turnCase(by: number): void {
  void queueChange(() => {
    const next = (view.board?.case ?? 0) + by;
    if (next < 1) return "This is the first case.";
    return next > (view.board?.cases ?? 0) ? "This is the last case." : { type: "showCase", case: next };
  });
}

function addCase(): void {
  const textDocument = empty;
  const gesture = { kind: "addCase" } as const;
  if (view.board) void send(() => gesture, view.board.case + 1);
  if (textDocument)
    void queueChange(() => ({ type: "gesture", params: { textDocument, case: 0, gesture }, caseAfter: 1 }));
}

const buttons = { fit: toggleFit, previous: () => turnCase(-1), next: () => turnCase(1), add: addCase, start: addCase };

const shortcuts: Record<string, (() => void) | undefined> = {
  w: () => chooseTool("wall"),
  b: () => chooseTool("bean"),
  k: () => chooseTool("key"),
  s: () => chooseTool("snake"),
  l: () => chooseTool("line"),
  f: toggleFit,
  a: addCase,
  "[": buttons.previous,
  "]": buttons.next,
  p: () => replay.playOrPause(),
  ".": () => replay.seek(replay.step + 1),
  ",": () => replay.seek(replay.step - 1),
  escape: () => (view.stroke ? dropStroke() : replay.seek(0)),
};

/** VS Code's own commands. Left to VS Code, their keys would overtake the gestures that are still on their way. */
const commands: Record<string, Command | undefined> = {
  z: "undo",
  "shift+z": "redo",
  y: "redo",
  s: "workbench.action.files.save",
};

document.addEventListener("keydown", (event) => {
  if (event.altKey) return;
  const key = event.key.toLowerCase();
  const field = event.target instanceof HTMLInputElement && event.target.type === "number" ? event.target : undefined;
  if (!event.ctrlKey && !event.metaKey) {
    if (!field) shortcuts[key]?.();
    return;
  }
  const command = commands[event.shiftKey ? `shift+${key}` : key];
  if (!command) return;
  event.stopPropagation();
  event.preventDefault();
  // Leaving the field enters the number in it, which is then saved or undone like any other.
  field?.blur();
  field?.focus();
  void queueChange(() => ({ type: "command", command }));
});

for (const [id, act] of Object.entries(buttons)) byId(id, HTMLButtonElement).addEventListener("click", act);
for (const input of toolInputs) input.addEventListener("change", () => chooseTool(input.value as Tool));
// After a control is clicked, the arrows are for the grid. One that is worked by keyboard keeps the focus.
document.addEventListener("pointerup", ({ target }) => {
  if (target instanceof Element && target.closest("button, label")) setTimeout(focusGrid);
});
window.addEventListener("focus", () => {
  if (document.activeElement === document.body) focusGrid();
});
onResize(() => {
  if (view.board) layOut(view.board, saved.fit);
});

window.addEventListener("message", ({ data: message }: MessageEvent<ToWebview>) => {
  if (message.type === "done") {
    onChangeDone(message.refusal);
    return;
  }
  byId("main", HTMLElement).hidden = message.type === "noBoard";
  byId("empty", HTMLElement).hidden = message.type === "board";
  empty = message.type === "noBoard" ? message.empty : undefined;
  byId("start", HTMLElement).hidden = !empty;
  if (message.type === "board") {
    show(message.board, message.followsCursor);
    if (document.hasFocus() && document.activeElement === document.body) focusGrid();
  } else {
    view.board = undefined;
    replay.load(0, 0);
    byId("reason", HTMLElement).textContent = message.reason;
  }
});

listenForStrokes();
chooseTool(saved.tool);
post({ type: "ready", case: saved.case });
