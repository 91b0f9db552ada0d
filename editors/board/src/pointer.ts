// The mouse and the fingers: strokes on the grid, and swipes in a game.

import { finishStroke } from "./actions";
import type { View } from "./view";

/** In pixels: how far a press may slip and still be a click, and how far a swipe must go. */
const [slip, swipe] = [3, 24];

export function listenForStrokes(view: View): void {
  const { page, session, sheet, strokes } = view;
  const owns = ({ pointerId }: PointerEvent) => strokes.current?.press?.pointerId === pointerId;

  page.grid.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || !event.isPrimary || view.game) return;
    page.grid.setPointerCapture(event.pointerId);
    strokes.drop();
    strokes.moveTo(sheet.cellAt(event));
    strokes.start(event.ctrlKey || event.metaKey ? "find" : view.state.tool, event);
  });
  page.grid.addEventListener("pointermove", (event) => {
    const { press, cells = [] } = strokes.current ?? {};
    const isDrag =
      press && owns(event) && (cells.length > 1 || Math.hypot(event.x - press.x, event.y - press.y) > slip);
    const isHover = !strokes.current && !view.game && (event.movementX !== 0 || event.movementY !== 0);
    if (isDrag || isHover) strokes.moveTo(sheet.cellAt(event));
  });
  page.grid.addEventListener("pointerup", (event) => {
    const [stroke, seen] = [strokes.current, session.board?.case];
    if (!owns(event)) return;
    strokes.drop();
    void session.inTurn(() => {
      if (session.board?.case !== seen) throw new Error("The board went to another case, so nothing was drawn.");
      return finishStroke(view, stroke);
    });
  });
  page.grid.addEventListener("pointercancel", (event) => {
    if (owns(event)) strokes.drop();
  });
  whenPinched(() => strokes.drop());
  page.grid.addEventListener("pointerleave", () => view.point(false));
}

export function listenForSwipes(view: View): void {
  const { page, session } = view;
  // Beside an author's controls, a finger must still be able to scroll.
  const area = page.element(view.canEdit ? "viewport" : "board");
  let press: PointerEvent | undefined;
  whenPinched(() => (press = undefined));
  area.addEventListener("pointerdown", (event) => {
    const target = event.target as Element;
    const isScrollBar = event.pointerType === "mouse" && target.matches(":has(> .scrolls)");
    press = view.game && event.isPrimary && !isScrollBar && !target.closest("button") ? event : undefined;
    if (press) area.setPointerCapture(press.pointerId);
  });
  area.addEventListener("pointerup", ({ pointerId, x, y }) => {
    if (press?.pointerId !== pointerId) return;
    const [right, down] = [x - press.x, y - press.y];
    const move = Math.abs(right) > Math.abs(down) ? (right > 0 ? "R" : "L") : down > 0 ? "D" : "U";
    if (Math.hypot(right, down) >= swipe) void session.inTurn(() => view.game?.move(move));
    press = undefined;
  });
  // Otherwise Chromium takes a quick swipe for a fling, and swallows the next tap to end it.
  const stopFling = (event: TouchEvent) => {
    if (press ?? view.strokes.current) event.preventDefault();
  };
  area.addEventListener("touchmove", stopFling, { passive: false });
}

/** Calls back when a second finger comes down, wherever that is. */
function whenPinched(callback: () => void): void {
  addEventListener("pointerdown", ({ isPrimary }) => (isPrimary ? undefined : callback()), { capture: true });
}
