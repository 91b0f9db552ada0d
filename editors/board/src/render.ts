// Draws a scene: the controls, the level, and the words about it.

import { describeBeans, describeHead } from "./cells";
import { html } from "./dom";
import type { Game } from "./game";
import type { State, Tool } from "./host";
import { listBeans, listProblems } from "./notes";
import type { Page } from "./page";
import type { Board, Moment, Range, Summary, Transform } from "./protocol";
import * as shapes from "./shapes";

/** What the user is doing, as far as it shows. */
export interface Scene {
  readonly state: State;
  readonly canEdit: boolean;
  readonly overview: { isOpen: boolean };
  readonly game?: Game;
  readonly awaitingCell?: Transform;
  readonly chosenBean?: number;
}

const toolHints: Record<Tool, string> = {
  wall: "Click or drag to paint walls. Start on a wall to erase.",
  bean: "Click to add or remove a bean. Drag one to move it.",
  key: "Drag from a key to the bean it unlocks. Click a bean to clear its key.",
  snake: "Drag from the head to the tail.",
  find: "Click a cell to go to its line in the text.",
};

/** The tools that have a map. */
export const mapHints: Partial<Record<Tool, string>> = {
  wall: "What adding or removing each wall does to the answer.",
  bean: "What a new bean does to the answer. Click a bean to ask about moving it.",
};

export function showControls(
  page: Page,
  { answer, facts, case: number, cases, height, width }: Board,
  scene: Scene,
): void {
  const { game, state, overview, awaitingCell } = scene;
  page.element("main").className = overview.isOpen ? "all" : state.mode;
  const pressed = [overview.isOpen ? "all" : state.mode, state.tool];
  for (const button of page.root.querySelectorAll(".choice button, #all")) {
    button.ariaPressed = String(pressed.includes(button.id));
  }
  const isPlayable = answer.status !== "invalid";
  page.get("play", HTMLButtonElement).disabled = !isPlayable && !game;
  page.write("case", `${scene.canEdit ? "Case" : "Level"} ${number} of ${cases}`);
  const progress = game?.state?.won ? "Finished" : `Step ${game?.route.length ?? 0}`;
  page.write("answer", overview.isOpen ? "All cases" : game && isPlayable ? progress : answer.summary);
  page.element("answer").className = answer.status;
  page.write("facts", facts?.line ?? "");
  page.element("facts").title = facts ? [facts.line, ...facts.advice].join("\n") : "";
  const prompt = awaitingCell ? `${awaitingCell.title}: click a cell, or press Escape` : "";
  page.write("message", game ? messageOf(game, answer) : prompt);
  page.element("message").className = game?.state?.refused ? "refused" : "";
  page.write("hint", hint(scene));
  for (const [id, side] of Object.entries({ height, width })) page.get(id, HTMLInputElement).defaultValue = `${side}`;
  const name = `Board, ${height} by ${width}`;
  page.grid.ariaLabel = game ? name : `${name}. Arrows move, Space clicks, Shift and arrows drag.`;
}

function messageOf({ state }: Game, { status }: Summary): string {
  if (status === "invalid") return "The game waits until the errors are fixed.";
  if (status === "unsolvable" && !state?.route && !state?.refused) return "This level has no solution.";
  return state?.message ?? "";
}

function hint({ state: { mode, tool }, canEdit, chosenBean }: Scene): string {
  if (mode === "play") return `Eat every bean. Move by the arrows or by swiping${canEdit ? ", or paste a route" : ""}.`;
  if (mode === "draw") return toolHints[tool];
  const isMoving = tool === "bean" && chosenBean !== undefined;
  return isMoving ? `What moving bean ${chosenBean} does to the answer. Click to move it.` : (mapHints[tool] ?? "");
}

/** The level at a moment, which is so many steps into the replay. */
export function showLevel(page: Page, board: Board, { game }: Scene, moment: Moment, step: number): void {
  // A good route crosses itself, so only its leg to the next bean is drawn at full strength.
  const { strokes } = board.answer;
  const legEnd = Math.min(...board.beans.map(({ eatenAt = 0 }) => eatenAt).filter((eatenAt) => eatenAt > step));
  page.draw("ground", shapes.drawGround(board));
  page.draw("route", [...shapes.drawLinks(board, moment), shapes.drawRoute(strokes.slice(legEnd), "later")]);
  page.draw("level", [
    shapes.drawSnake(moment.snake, shapes.drawRoute(strokes.slice(step, legEnd), "leg")),
    ...shapes.drawBeans(board, moment),
    ...(step === 0 ? board.cursor.map(shapes.drawCursor) : []),
    shapes.drawFrames(board.answer.blame, "blame", "?", 1),
    ...board.problems.map(({ severity, cells }) =>
      shapes.drawFrames(cells, severity, severity === "error" ? "×" : "!"),
    ),
    ...(game?.state && moment === game.state ? shapes.drawAdvice(game.state) : []),
  ]);
}

export function showNotes(
  page: Page,
  board: Board,
  scene: Scene,
  moment: Moment,
  reveal: (range: Range) => void,
): void {
  const advice = (board.facts?.advice ?? []).map((sentence) => html("li", "advice", sentence));
  const more = scene.state.mode === "whatIf" ? [] : [...listBeans(board, moment), ...advice];
  page.element("notes").replaceChildren(...listProblems(board, reveal), ...more);
  page.element("description").ariaLive = scene.game ? "polite" : "off";
  page.write("around", describeHead(board, moment));
  page.write("beans", describeBeans(board, moment));
}
