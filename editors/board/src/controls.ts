// Joins the buttons, the keys and swipes to the view. Every one of them waits for its turn.

import type { Mode } from "./host";
import { commandOf, isPlain, keyOf } from "./keys";
import type { Page } from "./page";
import type { View } from "./view";

type Actions = Record<string, (() => unknown) | undefined>;

const arrows = { arrowup: [-1, 0], arrowdown: [1, 0], arrowleft: [0, -1], arrowright: [0, 1] } as const;

/** In pixels: how far a swipe must go. */
const swipe = 24;

export function listenToControls(page: Page, view: View): void {
  const { session } = view;
  const buttons = buttonActions(view);
  for (const [id, action] of Object.entries(buttons)) {
    page.element(id).addEventListener("click", () => void session.inTurn(action));
  }
  listenToKeys(page, view, keyActions(view, buttons));
  listenForSwipes(page, view);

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
  const { session, replay, overview } = view;
  const addCase = () => session.edit({ kind: "addCase" });
  const move = (letter: string) => () => view.game?.move(letter);
  const replaying = (action: () => void) => async () => {
    await view.setMode("draw");
    action();
  };
  return {
    start: addCase,
    add: addCase,
    previous: () => view.turnCase(-1),
    next: () => view.turnCase(1),
    all: () => view.toggleOverview(),
    earlier: () => overview.turnPage(-1),
    later: () => overview.turnPage(1),
    sort: () => session.edit({ kind: "sortCases" }),
    draw: () => view.setMode("draw"),
    whatIf: () => view.setMode("whatIf"),
    play: () => view.setMode("play"),
    wall: () => view.setTool("wall"),
    bean: () => view.setTool("bean"),
    key: () => view.setTool("key"),
    snake: () => view.setTool("snake"),
    find: () => view.setTool("find"),
    transform: () => view.chooseTransform(),
    fit: () => view.toggleFit(),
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
  const toggle = (mode: Mode) => () => view.setMode(view.state.mode === mode ? "draw" : mode);
  const arrowKeys = (prefix: string, act: (rows: number, cols: number) => void): Actions =>
    Object.fromEntries(Object.entries(arrows).map(([key, [rows, cols]]) => [prefix + key, () => act(rows, cols)]));
  const always = { "[": on.previous, "]": on.next, c: on.all };
  const onGrid = { ...always, f: on.fit, "shift+p": toggle("play") };
  return {
    editing: {
      ...onGrid,
      ...arrowKeys("", (rows, cols) => strokes.step(rows, cols, false)),
      ...arrowKeys("shift+", (rows, cols) => strokes.step(rows, cols, true)),
      ...{ " ": () => strokes.click(view.state.tool), enter: () => strokes.click("find"), escape: () => view.escape() },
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
      ...{ pageup: on.earlier, pagedown: on.later, escape: on.all },
    },
  };
}

function listenToKeys(page: Page, view: View, keys: ReturnType<typeof keyActions>): void {
  const { session } = view;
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
    if (key === "Shift") void session.inTurn(() => view.strokes.endKeyStroke());
  });
}

function listenForSwipes({ grid }: Page, view: View): void {
  // Otherwise Chromium takes a quick swipe for a fling, and swallows the next tap to end it.
  grid.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
  grid.addEventListener("pointerdown", (press) => {
    if (!view.game) return;
    grid.setPointerCapture(press.pointerId);
    grid.onpointerup = ({ x, y }) => {
      const [right, down] = [x - press.x, y - press.y];
      const move = Math.abs(right) > Math.abs(down) ? (right > 0 ? "R" : "L") : down > 0 ? "D" : "U";
      if (Math.hypot(right, down) >= swipe) void view.session.inTurn(() => view.game?.move(move));
      grid.onpointerup = null;
    };
  });
}

/** Whether the focused control has its own use for a key. */
function isControlsOwn(key: string, target: EventTarget | null): boolean {
  if (target instanceof HTMLButtonElement) return key === " " || key === "enter";
  return target instanceof HTMLSelectElement || (target instanceof HTMLInputElement && key in arrows);
}
