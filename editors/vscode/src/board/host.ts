// The webview's line to the extension, and what it remembers across a reload.

import type { Change, ToExtension } from "../protocol";
import { refuse } from "./status";
import type { Tool } from "./tools";

export interface Saved {
  case?: number;
  tool: Tool;
  fit: boolean;
  /** The replay's step, and the route that it is a step of. */
  replay?: { route: string; step: number };
}

const api = acquireVsCodeApi<Saved>();

export const saved: Saved = api.getState() ?? { tool: "wall", fit: false };

export function save(change: Partial<Saved>): void {
  api.setState(Object.assign(saved, change));
}

export function post(message: ToExtension): void {
  api.postMessage(message);
}

let lastChange = Promise.resolve();
let onDone: (() => void) | undefined;

/**
 * Changes go one at a time, each made for the board that the last one left. Otherwise the second of two quick clicks
 * would be refused as outdated, and an undo could overtake the click before it. `make` may give a refusal instead.
 */
export function queueChange(make: () => Change | string): Promise<void> {
  refuse("");
  lastChange = lastChange.then(async () => {
    const change = make();
    if (typeof change === "string") {
      refuse(change);
      return;
    }
    post(change);
    await new Promise<void>((resolve) => (onDone = resolve));
  });
  return lastChange;
}

export function onChangeDone(refusal?: string): void {
  if (refusal !== undefined) refuse(refusal);
  onDone?.();
}
