// What the webview shows: the board that the extension last sent, and the user's place on it.

import type { Board, Cell, Gesture, Range } from "../protocol";
import { clamp, same, snakeAfter } from "./cells";
import { byId } from "./dom";
import { drawLevel, drawOverlay } from "./draw";
import { post, queueChange, save, saved } from "./host";
import { showNotes } from "./notes";
import { Replay } from "./replay";
import { centreOn, layOut, scrollTo } from "./sheet";
import { SizeField } from "./size";
import { say } from "./status";
import type { Stroke } from "./tools";

interface View {
  board?: Board;
  stroke?: Stroke;
  /** The cell under the pointer, or the one that the arrow keys have reached. */
  focus: Cell;
}

export const view: View = { focus: { row: 1, col: 1 } };

const heightField = new SizeField("height", (height) => send(({ width }) => ({ kind: "resize", height, width })));
const widthField = new SizeField("width", (width) => send(({ height }) => ({ kind: "resize", height, width })));

export const replay = new Replay(() => {
  if (!view.board) return;
  save({ replay: { route: routeOf(view.board), step: replay.step } });
  render();
  const [head] = snakeAfter(view.board, replay.step);
  if (head && replay.step > 0) scrollTo(head);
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
    view.stroke = undefined;
    view.focus = board.snake[0] ?? view.focus;
  }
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

export function render(): void {
  if (!view.board) return;
  byId("level", SVGGElement).replaceChildren(...drawLevel(view.board, replay.step));
  showNotes(view.board, replay.step, reveal);
  renderOverlay();
}

export function renderOverlay(): void {
  const { board, focus, stroke } = view;
  if (board) byId("overlay", SVGGElement).replaceChildren(...drawOverlay(board, saved.tool === "key", focus, stroke));
}

export function reveal(range: Range): void {
  post({ type: "reveal", range });
}

/** Queues a gesture, or advice, for the case that is shown now. */
export function send(make: (board: Board) => Gesture | string, caseAfter?: number): Promise<void> {
  const seen = view.board?.case;
  return queueChange(() => {
    const { board } = view;
    if (!board || board.case !== seen) return "The board moved to another case, so nothing was drawn.";
    const gesture = make(board);
    if (typeof gesture === "string") return gesture;
    const textDocument = { uri: board.uri, version: board.version };
    return { type: "gesture", params: { textDocument, case: board.case, gesture }, caseAfter: caseAfter ?? board.case };
  });
}
