// Joins the buttons and the keys to the actions. Every one of them waits for its turn.

import * as act from "./actions";
import { directions } from "./cells";
import type { Mode, Tool } from "./host";
import { commandOf, isPlain, keyOf } from "./keys";
import type { View } from "./view";

type Actions = Record<string, (() => unknown) | undefined>;

export function listenToControls(view: View): void {
  const { page, session } = view;
  const buttons = buttonActions(view);
  for (const [id, action] of Object.entries(buttons)) {
    page.element(id).addEventListener("click", () => void session.inTurn(action));
  }
  page.element("tiles").addEventListener("click", ({ target }) => {
    if (!(target instanceof HTMLButtonElement)) return;
    const number = Number(target.value);
    void session.inTurn(() => act.toggleOverview(view).then(() => act.goToCase(view, number)));
  });
  listenToKeys(view, keyActions(view, buttons));

  // A click leaves the keys with the grid, unless it is on a field.
  page.element("board").addEventListener("mousedown", (event) => {
    if (event.target instanceof Element && event.target.closest("input, select")) return;
    event.preventDefault();
    page.focus();
  });
  document.addEventListener("paste", ({ clipboardData }) => {
    const text = clipboardData?.getData("text").trim();
    if (text && page.root.activeElement) void session.inTurn(() => view.game?.restart(text));
  });
}

/** By the ids of page.html. */
function buttonActions(view: View) {
  const { session, replay } = view;
  const addCase = () => session.edit({ kind: "addCase" });
  const move = (letter: string) => () => view.game?.move(letter);
  const replaying = (action: () => void) => async () => {
    await act.setMode(view, "draw");
    action();
  };
  return {
    start: addCase,
    add: addCase,
    previous: () => act.turnCase(view, -1),
    next: () => act.turnCase(view, 1),
    all: () => act.toggleOverview(view),
    sort: () => session.edit({ kind: "sortCases" }),
    draw: () => act.setMode(view, "draw"),
    whatIf: () => act.setMode(view, "whatIf"),
    play: () => act.setMode(view, "play"),
    wall: () => act.setTool(view, "wall"),
    bean: () => act.setTool(view, "bean"),
    key: () => act.setTool(view, "key"),
    snake: () => act.setTool(view, "snake"),
    find: () => act.setTool(view, "find"),
    transform: () => act.chooseTransform(view),
    fit: () => act.toggleFit(view),
    back: replaying(() => replay.seek(replay.step - 1)),
    run: replaying(() => replay.playOrPause()),
    forward: replaying(() => replay.seek(replay.step + 1)),
    left: move("L"),
    up: move("U"),
    down: move("D"),
    right: move("R"),
    takeBack: () => view.game?.takeBack(),
    restart: () => view.game?.restart(),
    advise: () => view.game?.hint(),
  };
}

function keyActions(
  view: View,
  on: ReturnType<typeof buttonActions>,
): Record<"editing" | "playing" | "overview", Actions> {
  const { strokes, overview } = view;
  const toggle = (mode: Mode) => () => act.setMode(view, view.state.mode === mode ? "draw" : mode);
  const click = (tool?: Tool) => () => act.finishStroke(view, strokes.click(tool ?? view.state.tool));
  const arrowKeys = (prefix: string, move: (rows: number, cols: number) => void): Actions =>
    Object.fromEntries(
      Object.entries(directions).map(([name, [rows, cols]]) => [
        `${prefix}arrow${name.toLowerCase()}`,
        () => move(rows, cols),
      ]),
    );
  const always = { "[": on.previous, "]": on.next, c: on.all };
  const onGrid = { ...always, f: on.fit, "shift+p": toggle("play") };
  return {
    editing: {
      ...onGrid,
      ...arrowKeys("", (rows, cols) => strokes.step(rows, cols, false)),
      ...arrowKeys("shift+", (rows, cols) => strokes.step(rows, cols, true)),
      ...{ " ": click(), enter: click("find"), escape: () => act.escape(view) },
      ...{ w: on.wall, b: on.bean, k: on.key, s: on.snake, l: on.find },
      ...{ a: on.add, t: on.transform, i: toggle("whatIf"), p: on.run, ",": on.back, ".": on.forward },
    },
    playing: {
      ...onGrid,
      ...{ arrowleft: on.left, arrowdown: on.down, arrowup: on.up, arrowright: on.right },
      ...{ h: on.left, j: on.down, k: on.up, l: on.right },
      ...{ u: on.takeBack, backspace: on.takeBack, r: on.restart, "?": on.advise, escape: on.draw },
    },
    overview: {
      ...always,
      ...arrowKeys("", (rows, cols) => overview.moveFocus(rows, cols)),
      ...{ pageup: () => overview.turnPage(-1), pagedown: () => overview.turnPage(1), escape: on.all },
    },
  };
}

function listenToKeys(view: View, keys: ReturnType<typeof keyActions>): void {
  const { page, session } = view;
  const isPlaying = () => view.game && session.board && !view.overview.isOpen;
  const board = page.element("board");

  board.addEventListener("keydown", (event) => {
    const [key, command, { target }] = [keyOf(event), commandOf(event), event];
    const shifted = event.shiftKey ? `shift+${key}` : key;
    const field = target instanceof HTMLInputElement && target.type === "number" ? target : undefined;
    if (!command && !isPlain(event)) return;
    if (command) {
      // Left to the host, it would overtake the gestures that are still on their way.
      event.stopPropagation();
      event.preventDefault();
      // Leaving the field enters the number in it, which is then saved or undone like any other.
      field?.blur();
      field?.focus();
      void session.inTurn(() => {
        if (!isPlaying() || command === "save") return session.run(command);
        return command === "undo" && view.game?.takeBack();
      });
    } else if (field) {
      if (key === "enter" || key === "escape") page.focus();
    } else if (!isControlsOwn(key, target) && Object.values(keys).some((actions) => actions[shifted] ?? actions[key])) {
      event.preventDefault();
      // Which keys apply is known only once the earlier ones have had their turn.
      void session.inTurn(() => {
        const actions = view.overview.isOpen ? keys.overview : isPlaying() ? keys.playing : keys.editing;
        return (actions[shifted] ?? actions[key])?.();
      });
    }
  });
  board.addEventListener("keyup", ({ key }) => {
    if (key === "Shift") void session.inTurn(() => act.finishStroke(view, view.strokes.endKeyStroke()));
  });
}

/** Whether the focused control has its own use for a key. */
function isControlsOwn(key: string, target: EventTarget | null): boolean {
  if (target instanceof HTMLButtonElement) return key === " " || key === "enter";
  return target instanceof HTMLSelectElement || (target instanceof HTMLInputElement && key.startsWith("arrow"));
}
