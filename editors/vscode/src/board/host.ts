// The webview's line to the extension, and what it remembers across a reload.

import type { Place, ToExtension } from "../protocol";
import type { Tool } from "./tools";

export interface Saved {
  place?: Place;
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

// Changes go one at a time, each made for the board that the last one left.
// Otherwise the second of two quick clicks would be refused as outdated.
const waiting: (() => ToExtension | undefined)[] = [];
let busy = false;

export function queueChange(makeMessage: () => ToExtension | undefined): void {
  waiting.push(makeMessage);
  sendNext();
}

export function onChangeDone(): void {
  busy = false;
  sendNext();
}

function sendNext(): void {
  while (!busy && waiting.length > 0) {
    const message = waiting.shift()?.();
    if (message) {
      busy = true;
      post(message);
    }
  }
}
