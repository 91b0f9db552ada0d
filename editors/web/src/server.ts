// The line to the language server in its worker, which is started again if it dies.

import type { Board, DocumentVersion, Summary, Thumbnail } from "../../board/src/protocol";
import { contentModified } from "../../board/src/protocol";
import { embedded, startWorker } from "./embedded";
import type { Tail } from "./formats";
import { say, warn } from "./ui";

export interface Message {
  id?: number | string;
  method?: string;
  params?: unknown;
  result?: unknown;
  error?: { code?: number; message: string };
}

/** A worker that is closed or stuck sends no event, so it is pinged each second. */
const maxSilentSeconds = { starting: 60, running: 10 };
const maxDeathsInAMinute = 3;

/** The error for what was asked of a text that has since changed. The board and Monaco then ask again. */
export const outdated = Object.assign(new Error("content modified"), { code: contentModified });

export class Server {
  /** By method: what to do with a notification or a request from the server. */
  readonly handlers: Record<string, (params: never) => unknown> = {};
  /** A new worker knows no document, so one of these must open it again. */
  readonly onRestart: (() => void)[] = [];
  private worker? = this.spawn();
  private initialize?: () => void;
  private tail: Tail = "blocks";
  private readonly pending = new Map<Message["id"], (reply: Message) => void>();
  private lastId = 0;
  private deaths: number[] = [];
  private secondsLeft = maxSilentSeconds.starting;

  constructor() {
    setInterval(() => {
      this.notify("page/ping");
      if (--this.secondsLeft < 0) this.died("it did not answer");
    }, 1000);
  }

  get isRunning(): boolean {
    return this.worker !== undefined;
  }

  /** Gives the result of `initialize`. Messages may be sent without waiting for it. */
  connect(capabilities: object): Promise<unknown> {
    return new Promise((resolve) => {
      this.initialize = () => {
        const params = { processId: null, rootUri: null, capabilities, initializationOptions: { tail: this.tail } };
        this.request("initialize", params).then(resolve, () => undefined); // the next worker is asked again
        this.notify("initialized", {});
      };
      this.initialize();
    });
  }

  setTail(tail: Tail): void {
    this.tail = tail;
    if (this.initialize) this.notify("workspace/didChangeConfiguration", { settings: { snakels: { tail } } });
  }

  open({ uri, version }: DocumentVersion, text: string): void {
    this.notify("textDocument/didOpen", { textDocument: { uri, version, languageId: "snake", text } });
  }

  notify(method: string, params?: unknown): void {
    this.post({ method, params });
  }

  async request<Result>(method: string, params: unknown): Promise<Result> {
    if (!this.worker) throw new Error("The server is not running. Reload the page to start it.");
    const id = ++this.lastId;
    this.post({ id, method, params });
    const { result, error } = await new Promise<Message>((resolve) => this.pending.set(id, resolve));
    if (error) throw Object.assign(new Error(error.message), { code: error.code });
    return result as Result;
  }

  /** The answer so far of each case. */
  async answers(textDocument: DocumentVersion): Promise<Summary[]> {
    const board = await this.request<Board | null>("snakels/board", {
      textDocument,
      position: { line: 0, character: 0 },
    });
    const answers: Summary[] = [];
    while (answers.length < (board?.cases ?? 0)) {
      const params = { textDocument, case: answers.length + 1, count: 100 };
      answers.push(...(await this.request<Thumbnail[]>("snakels/overview", params)).map(({ answer }) => answer));
    }
    return answers;
  }

  private post(message: Message): void {
    this.worker?.postMessage({ jsonrpc: "2.0", ...message });
  }

  private spawn(): Worker {
    const worker = startWorker("server-worker");
    worker.onmessage = ({ data }: MessageEvent<Message>) => this.receive(data);
    worker.onerror = (event) => {
      event.preventDefault();
      this.died(event.message || "the browser refused to start it");
    };
    worker.postMessage(embedded("server-module"));
    return worker;
  }

  private receive(message: Message): void {
    const { id, method, params } = message;
    this.secondsLeft = maxSilentSeconds.running;
    if (method) {
      const result = this.handlers[method]?.(params as never) ?? null;
      if (id !== undefined) this.post({ id, result });
    } else {
      this.pending.get(id)?.(message);
      this.pending.delete(id);
    }
  }

  private died(reason: string): void {
    if (!this.worker) return;
    this.worker.onmessage = this.worker.onerror = null;
    this.worker.terminate();
    this.worker = undefined;
    for (const reply of this.pending.values()) reply({ error: outdated });
    this.pending.clear();
    this.deaths = [...this.deaths.filter((time) => Date.now() - time < 60_000), Date.now()];
    if (this.deaths.length <= maxDeathsInAMinute) this.restart();
    else warn(`The server keeps stopping (${reason}). Nothing is lost.`, { "Try again": () => this.restart() });
  }

  private restart(): void {
    this.worker = this.spawn();
    this.secondsLeft = maxSilentSeconds.starting;
    this.initialize?.();
    for (const listener of this.onRestart) listener();
    // The old worker's answers went with it.
    for (const method of ["snakels/boardChanged", "workspace/codeLens/refresh"]) this.handlers[method]?.(null as never);
    say("The server stopped, and was started again. Nothing is lost.");
  }
}
