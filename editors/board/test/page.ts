// The page of the tests' host. It passes every call on to Desk, in Node.

import type { BoardHandle, Host } from "../src/host";
import { mountBoard } from "../src/index";

declare global {
  interface Window {
    callDesk(method: string, args: string): Promise<string>;
    mount(state: Host["state"], playOnly: boolean): void;
    board: BoardHandle;
  }
}

const remote =
  (method: string) =>
  async (...args: unknown[]) => {
    // As JSON: Playwright's own encoding is slow on large messages.
    const reply = await window.callDesk(method, JSON.stringify(args));
    const { result, error } = JSON.parse(reply) as { result: never; error?: unknown };
    if (error) throw Object.assign(new Error(), error);
    return result;
  };

window.mount = (state, playOnly) => {
  const element = document.body.appendChild(document.createElement("div"));
  element.style.height = "100vh";
  document.body.style.margin = "0";
  const editor = {
    applyEdits: remote("applyEdits"),
    run: remote("run"),
    reveal: remote("reveal"),
    scrollTo: remote("scrollTo"),
    pick: remote("pick"),
    openCopy: remote("openCopy"),
  };
  window.board = mountBoard(element, {
    document: remote("document"),
    request: remote("request"),
    editor: playOnly ? undefined : editor,
    state,
    saveState: (state) => void remote("saveState")(state),
    onPlay: (board, play) => void remote("onPlay")(board.case, play.won),
  });
  window.board.focus();
};
