// The webview's line to the extension, and what it remembers across a reload.

import type { Change, Reply, Request, Requests } from "../protocol";
import { refuse } from "./status";
import type { Tool } from "./tools";

export interface Saved {
  case?: number;
  tool: Tool;
  fit: boolean;
  whatIf?: boolean;
  /** The replay's step, and the route that it is a step of. */
  replay?: { route: string; step: number };
}

const api = acquireVsCodeApi<Saved>();

export const saved: Saved = api.getState() ?? { tool: "wall", fit: false };

export function save(change: Partial<Saved>): void {
  api.setState(Object.assign(saved, change));
}

type Result<M extends keyof Requests> = Awaited<ReturnType<Requests[M]>>;

const unanswered = new Map<number, (reply: Reply) => void>();
let lastId = 0;

export function ask<M extends keyof Requests>(
  method: M,
  params: Parameters<Requests[M]>[0],
): Promise<Reply<Result<M>>> {
  const request: Request = { id: ++lastId, method, params };
  api.postMessage(request);
  return new Promise((resolve) => unanswered.set(request.id, (reply) => resolve(reply as Reply<Result<M>>)));
}

export function onReply(id: number, reply: Reply): void {
  unanswered.get(id)?.(reply);
  unanswered.delete(id);
}

let lastTask = Promise.resolve();

/**
 * What the user does goes one at a time, each on the board that the last one left. Otherwise the second of two quick
 * clicks would be refused as outdated, and an undo could overtake the click before it.
 */
export function inTurn(task: () => Promise<void> | undefined): Promise<void> {
  return (lastTask = lastTask.then(task).catch(reportError));
}

/** `make` may give a refusal instead of a change. */
export function queueChange(make: () => Change | string): Promise<void> {
  refuse("");
  return inTurn(async () => {
    const change = make();
    const refusal = typeof change === "string" ? change : (await ask("change", change)).refusal;
    if (refusal !== undefined) refuse(refusal);
  });
}
