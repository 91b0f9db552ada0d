// The webview's entry point: it joins the controls, the keys and the extension's messages to the view.

import type { Command, DocumentVersion, ToWebview } from "../protocol";
import { caseOf } from "./cells";
import { byId } from "./dom";
import { ask, onReply, queueChange, save, saved } from "./host";
import { layOut, onResize } from "./sheet";
import { refuse, say } from "./status";
import { dropStroke, listenForStrokes } from "./strokes";
import type { Tool } from "./tools";
import { chooseTransform } from "./transform";
import { render, replay, scrollToHead, show, togglePlay, view } from "./view";

const grid = byId("grid", SVGSVGElement);
const toolInputs = document.querySelectorAll<HTMLInputElement>("input[name=tool]");

/** The document, while it has no case. */
let empty: DocumentVersion | undefined;

function focusGrid(): void {
  grid.focus({ preventScroll: true });
}

function chooseTool(tool: Tool): void {
  save({ tool });
  view.awaitingCell = undefined;
  say("");
  refuse("");
  for (const input of toolInputs) input.checked = input.value === tool;
  render();
}

function toggleFit(): void {
  save({ fit: !saved.fit });
  if (view.board) layOut(view.board, saved.fit);
}

function toggleWhatIf(): void {
  save({ whatIf: !saved.whatIf });
  say("");
  replay.seek(0);
}

function dropOrRewind(): void {
  view.awaitingCell = undefined;
  if (view.stroke) {
    dropStroke();
    return;
  }
  const wasReplaying = replay.step > 0;
  say("");
  replay.seek(0);
  if (wasReplaying) scrollToHead();
}

function turnCase(by: number): void {
  void queueChange(() => {
    const next = (view.board?.case ?? 0) + by;
    if (next < 1) return "This is the first case.";
    return next > (view.board?.cases ?? 0) ? "This is the last case." : { type: "showCase", case: next };
  });
}

function addCase(): void {
  void queueChange(() => {
    const after = view.board ? caseOf(view.board) : empty && { textDocument: empty, case: 0 };
    if (!after) return "There is no level to add to.";
    return { type: "gesture", params: { ...after, gesture: { kind: "addCase" } }, caseAfter: after.case + 1 };
  });
}

const buttons = {
  fit: toggleFit,
  previous: () => turnCase(-1),
  next: () => turnCase(1),
  add: addCase,
  start: addCase,
  whatif: toggleWhatIf,
  transform: () => void chooseTransform(),
  play: togglePlay,
  takeback: () => view.game?.takeBack(),
  advise: () => view.game?.hint(),
};

type Shortcuts = Record<string, (() => void) | undefined>;

const alwaysKeys: Shortcuts = { f: toggleFit, "[": buttons.previous, "]": buttons.next, "shift+p": togglePlay };

const editingKeys: Shortcuts = {
  ...alwaysKeys,
  w: () => chooseTool("wall"),
  b: () => chooseTool("bean"),
  k: () => chooseTool("key"),
  s: () => chooseTool("snake"),
  l: () => chooseTool("line"),
  a: addCase,
  i: toggleWhatIf,
  t: buttons.transform,
  p: () => replay.playOrPause(),
  ".": () => replay.seek(replay.step + 1),
  ",": () => replay.seek(replay.step - 1),
  escape: dropOrRewind,
};

const move = (letter: string) => () => view.game?.move(letter);

const playingKeys: Shortcuts = {
  ...alwaysKeys,
  ...{ arrowleft: move("L"), arrowdown: move("D"), arrowup: move("U"), arrowright: move("R") },
  ...{ h: move("L"), j: move("D"), k: move("U"), l: move("R") },
  u: buttons.takeback,
  backspace: buttons.takeback,
  "?": buttons.advise,
  escape: togglePlay,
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
    if (field) {
      if (key === "enter" || key === "escape") focusGrid();
      return;
    }
    const keys = view.game ? playingKeys : editingKeys;
    const act = (event.shiftKey ? keys[`shift+${key}`] : undefined) ?? keys[key];
    if (!act) return;
    event.preventDefault();
    act();
    return;
  }
  const command = commands[event.shiftKey ? `shift+${key}` : key];
  if (!command) return;
  event.stopPropagation();
  event.preventDefault();
  // Leaving the field enters the number in it, which is then saved or undone like any other.
  field?.blur();
  field?.focus();
  // A game never edits the text.
  if (!view.game || key === "s") void queueChange(() => ({ type: "command", command, hasFocus: document.hasFocus() }));
  else if (command === "undo") view.game.takeBack();
});
document.addEventListener("paste", (event) => view.game?.playFromStart(event.clipboardData?.getData("text") ?? ""));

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
  if (message.type === "reply") {
    onReply(message.id, message);
    return;
  }
  if (message.type === "focus") {
    window.focus();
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
void ask("start", { shown: saved.case });
