// What the user can do. Each of these runs in its turn: see Session.inTurn.

import { at, beanNumbered } from "./cells";
import type { Mode, Tool } from "./host";
import { mapHints } from "./render";
import type { Stroke } from "./strokes";
import type { View } from "./view";

export function setMode(view: View, mode: Mode): Promise<void> | undefined {
  const { state, session, page } = view;
  if (mode === "play" && session.board?.answer.status === "invalid") throw new Error("Fix the errors to play.");
  if (mode === state.mode || !view.canEdit) return undefined;
  state.mode = mode;
  state.game = undefined;
  if (mode === "whatIf" && !mapHints[state.tool]) state.tool = "wall";
  view.startAfresh();
  page.notify();
  view.showStep();
  return view.game?.replay();
}

export function setTool(view: View, tool: Tool): void {
  if (!mapHints[tool]) view.state.mode = "draw";
  view.state.tool = tool;
  view.awaitingCell = undefined;
  view.isPointing = false;
  view.page.notify();
  view.render();
}

export function toggleFit(view: View): void {
  view.state.fit = !view.state.fit;
  view.render();
}

export async function toggleOverview(view: View): Promise<void> {
  const { session, overview, page } = view;
  if (!session.board || !view.canEdit) return;
  overview.isOpen = !overview.isOpen;
  page.notify();
  view.render();
  await overview.turnTo(session.board.case);
}

export async function turnCase(view: View, by: number): Promise<void> {
  const { board } = view.session;
  if (!board) return;
  if (board.case + by < 1) throw new Error(`This is the first ${view.noun}.`);
  if (board.case + by > board.cases) throw new Error(`This is the last ${view.noun}.`);
  await goToCase(view, board.case + by);
}

/** Takes the text along. */
export async function goToCase({ session }: View, number: number): Promise<void> {
  await session.showCase(number);
  if (session.board) await session.host.editor?.scrollTo(session.board.header);
}

export async function chooseTransform(view: View): Promise<void> {
  const { session, page } = view;
  const [seen, { editor }] = [session.board, session.host];
  if (!seen || !editor) return;
  const choice = await editor.pick([...seen.transforms.map(({ title }) => title), "Copy out as a file"]);
  if (choice === undefined) return;
  page.focus();
  if (session.board?.case !== seen.case) throw new Error("The board went to another case, so nothing was done.");
  const transform = seen.transforms[choice];
  if (!transform) return editor.openCopy(await session.ask("caseText", {}));
  if (!transform.atCell) return session.edit({ kind: transform.kind });
  view.awaitingCell = transform;
  page.notify();
  view.render();
}

/** Drops the latest thing that is half done, or else rewinds. */
export function escape(view: View): void {
  if (view.strokes.current) view.strokes.drop();
  else if (view.awaitingCell) view.awaitingCell = undefined;
  else if (view.chosenBean) view.chosenBean = undefined;
  else view.replay.seek(0);
  view.render();
}

export async function finishStroke(view: View, stroke?: Stroke): Promise<void> {
  const { session, awaitingCell } = view;
  const { board } = session;
  if (!board || !stroke) return;
  const { tool, cells } = stroke;
  const cell = cells.at(-1) ?? cells[0];
  if (tool === "find") return session.host.editor?.reveal(await session.ask("cellRange", { cell }));
  if (awaitingCell) {
    view.awaitingCell = undefined;
    view.render();
    return session.edit({ kind: awaitingCell.kind, cells: [cell] });
  }
  if (tool === "bean" && view.state.mode === "whatIf") {
    // On the map a click chooses a bean instead of removing it, and the next click moves that bean.
    const held = at(board.beans, cells[0])?.number;
    const isClickOnBean = held !== undefined && cells.length === 1;
    view.chosenBean = isClickOnBean && held === view.chosenBean ? undefined : (held ?? view.chosenBean);
    view.render();
    const bean = beanNumbered(board, view.chosenBean);
    if (isClickOnBean) return;
    if (bean) return session.edit({ kind: "stroke", tool: "moveBean", cells: [bean, cell] });
  }
  await session.edit({ kind: "stroke", tool, cells });
}
