// The script of the board's webview. It is a host that passes everything on to the extension.

import type { Host, State } from "../../board/src/host";
import { mountBoard } from "../../board/src/index";
import type { Call, Calls, ToWebview } from "./calls";

const api = acquireVsCodeApi<State>();
const unanswered = new Map<number, { resolve: (result: never) => void; reject: (error: unknown) => void }>();
let lastId = 0;

function remote<M extends keyof Calls>(method: M): Calls[M] {
  const call = (...args: unknown[]) => {
    api.postMessage({ id: ++lastId, method, args } satisfies Call);
    return new Promise((resolve, reject) => unanswered.set(lastId, { resolve, reject }));
  };
  return call as Calls[M];
}

const host: Host = {
  document: remote("document"),
  request: remote("request"),
  editor: {
    applyEdits: remote("applyEdits"),
    run: (command) => remote("run")(command, document.hasFocus()),
    reveal: remote("reveal"),
    scrollTo: remote("scrollTo"),
    pick: remote("pick"),
    openCopy: remote("openCopy"),
  },
  state: api.getState() ?? { case: Number(document.body.dataset.case) },
  saveState: (state) => {
    api.setState(state);
    void remote("showing")(state.case);
  },
};

const element = document.body.appendChild(document.createElement("div"));

function applyTheme(): void {
  const kind = document.body.dataset.vscodeThemeKind ?? "";
  element.dataset.theme = (kind.endsWith("light") ? "light" : "dark") + (kind.includes("contrast") ? " contrast" : "");
}
applyTheme();
new MutationObserver(applyTheme).observe(document.body, { attributes: true });

const board = mountBoard(element, host);

window.addEventListener("message", ({ data }: MessageEvent<ToWebview>) => {
  if ("id" in data) {
    const call = unanswered.get(data.id);
    unanswered.delete(data.id);
    if (data.error) call?.reject(data.error);
    else call?.resolve(data.result as never);
  } else {
    if (data.method === "focus") window.focus();
    board[data.method](data.argument as never);
  }
});

function takeKeys(): void {
  if (document.hasFocus() && document.activeElement === document.body) board.focus();
}
window.addEventListener("focus", takeKeys);
takeKeys();
