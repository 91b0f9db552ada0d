// What the webview shows: the board that the extension last sent, and the user's place on it.

import type { Board, Cell, Gesture, Range, Transform } from "../protocol";
import { at, caseOf, clamp, describe, same, snakeAfter } from "./cells";
import { byId } from "./dom";
import { drawAdvice, drawChosen, drawLevel, drawOverlay } from "./draw";
import { Game } from "./game";
import { ask, queueChange, save, saved } from "./host";
import { WhatIfMap } from "./map";
import { showNotes } from "./notes";
import { Replay } from "./replay";
import { centreOn, layOut, scrollTo } from "./sheet";
import { SizeField } from "./size";
import { refuse, say } from "./status";
import { hints, type Stroke } from "./tools";

interface View {
  board?: Board;
  stroke?: Stroke;
  /** The cell under the pointer, or the one that the arrow keys have reached. */
  focus: Cell;
  /** The number of the bean that the map is of, if that is not a new one. */
  chosenBean?: number;
  /** A transform that waits for the next click to give it a cell. */
  awaitingCell?: Transform;
  game?: Game;
}

export const view: View = { focus: { row: 1, col: 1 } };

const heightField = new SizeField("height", (height) => send(({ width }) => ({ kind: "resize", height, width })));
const widthField = new SizeField("width", (width) => send(({ height }) => ({ kind: "resize", height, width })));

const map = new WhatIfMap(() => {
  if (byId("status", HTMLElement).textContent) describeFocus();
});

export const replay = new Replay(() => {
  if (!view.board) return;
  save({ replay: { route: routeOf(view.board), step: replay.step } });
  render();
  if (replay.step > 0) scrollToHead();
});

function routeOf({ snake, answer }: Board): string {
  return [...snake, ...answer.path].map(({ row, col }) => `${row},${col}`).join(" ");
}

export function show(board: Board, followsCursor: boolean): void {
  const old = view.board;
  const isOtherCase = board.case !== old?.case;
  view.board = board;
  save({ case: board.case });
  if (isOtherCase) {
    view.stroke = view.awaitingCell = view.game = undefined;
    view.focus = board.snake[0] ?? view.focus;
  }
  if (isOtherCase || board.beans.length !== old.beans.length) view.chosenBean = undefined;
  view.game?.continueOn(board);
  view.focus = clamp(view.focus, board);
  if (!old || routeOf(old) !== routeOf(board)) {
    replay.load(board.answer.path.length, saved.replay?.route === routeOf(board) ? saved.replay.step : 0);
  }
  if (isOtherCase || board.version !== old.version) say("");
  heightField.show(board.height);
  widthField.show(board.width);
  render();
  layOut(board, saved.fit);

  if (isOtherCase) centreOn(view.focus);
  const [cursor, oldCursor] = [board.cursor[0], old?.cursor[0]];
  if (old && followsCursor && cursor && !(oldCursor && same(cursor, oldCursor))) scrollTo(cursor);
}

export function togglePlay(): void {
  if (!view.board) return;
  view.stroke = view.awaitingCell = undefined;
  view.game = view.game ? undefined : new Game(view.board, showGame);
  say("");
  refuse("");
  replay.seek(0);
  scrollToHead();
}

function showGame(): void {
  render();
  if (view.game) scrollToHead();
}

export function scrollToHead(): void {
  if (!view.board) return;
  const [head] = view.game?.state?.snake ?? snakeAfter(view.board, replay.step);
  if (head) scrollTo(head);
}

export function render(): void {
  const { game, awaitingCell } = view;
  const board = game?.scene() ?? view.board;
  if (!board) return;
  const step = game ? 0 : replay.step;
  byId("level", SVGGElement).replaceChildren(...drawLevel(board, step));
  showNotes(board, step, reveal);
  showMode();
  byId("hint", HTMLElement).textContent = awaitingCell ? `${awaitingCell.title}: click the cell.` : hints[hintName()];
  renderOverlay();
}

function hintName(): keyof typeof hints {
  if (view.game) return "play";
  return saved.whatIf && saved.tool === "bean" ? "beanMap" : saved.tool;
}

function showMode(): void {
  const { game } = view;
  document.body.classList.toggle("playing", game !== undefined);
  document.body.classList.toggle("mapping", saved.whatIf === true && !game);
  for (const control of document.querySelectorAll<HTMLElement>(".editing, #add")) control.inert = game !== undefined;
  byId("play", HTMLElement).ariaPressed = String(game !== undefined);
  byId("whatif", HTMLElement).ariaChecked = String(saved.whatIf === true);
  const message = byId("message", HTMLElement);
  message.textContent = game?.state?.message ?? "";
  message.className = game?.state?.refused ? "refused" : "";
}

export function renderOverlay(): void {
  const { board, focus, stroke, game } = view;
  if (!board) return;
  const shapes = game ? drawAdvice(game.state) : drawOverlay(board, saved.tool === "key", focus, stroke);
  byId("overlay", SVGGElement).replaceChildren(...shapes, ...showMap(board));
}

/** Shows the map for the tool and the bean in hand, and returns the mark for that bean. */
function showMap(board: Board): SVGElement[] {
  const bean =
    (view.stroke && at(board.beans, view.stroke.cells[0])) ??
    board.beans.find(({ number }) => number === view.chosenBean);
  if (!saved.whatIf || view.game) {
    map.hide();
  } else if (saved.tool === "wall") {
    void map.show(board);
  } else if (saved.tool === "bean") {
    void map.show(board, bean?.number ?? board.beans.length + 1);
    return bean ? [drawChosen(bean)] : [];
  } else {
    map.hide("Walls and Beans have a map.");
  }
  return [];
}

export function describeFocus(): void {
  const { board, focus, awaitingCell } = view;
  if (!board) return;
  const cell = describe(board, focus, replay.step);
  say(awaitingCell ? `${awaitingCell.title} here? ${cell}` : (at(map.outcomes, focus)?.text ?? cell));
}

export function reveal(range: Range): void {
  void ask("reveal", range);
}

/** Queues a gesture, or advice, for the case that is shown now. */
export function send(make: (board: Board) => Gesture | string, caseAfter?: number): Promise<void> {
  const seen = view.board?.case;
  return queueChange(() => {
    const { board } = view;
    if (!board || board.case !== seen) return "The board moved to another case, so nothing was drawn.";
    const gesture = make(board);
    if (typeof gesture === "string") return gesture;
    return { type: "gesture", params: { ...caseOf(board), gesture }, caseAfter: caseAfter ?? board.case };
  });
}
