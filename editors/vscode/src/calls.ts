// The messages between the extension and a board's webview.

import type { BoardHandle, Command, Editor, Host } from "../../board/src/host";

/** What the webview can ask of the extension. */
export interface Calls extends Pick<Host, "document" | "request">, Omit<Editor, "run"> {
  run(command: Command, hasFocus: boolean): Promise<void>;
  /** Tells which case the board is on. */
  showing(number: number): Promise<void>;
}

export interface Call {
  id: number;
  method: keyof Calls;
  args: unknown[];
}

export type ToWebview =
  | { id: number; result?: unknown; error?: { message: string; code?: number } }
  | { method: keyof BoardHandle; argument?: unknown };
