// The tests' host: a text with undo, a real server and a page with the board, worked in the words of a user.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { join } from "node:path";
import type { Browser, BrowserContextOptions, Locator, Page } from "playwright-core";
import { createMessageConnection, type ResponseError } from "vscode-jsonrpc/node";
import { type Change, endOfChanges } from "../src/change";
import type { BoardHandle, Command, State } from "../src/host";
import { contentModified, type Position, type Range, type TextEdit } from "../src/protocol";
import { eventually, patienceMs } from "./common";

const uri = "untitled:level.snake";

type Cell = [row: number, col: number];

export interface Options extends BrowserContextOptions {
  state?: Partial<State>;
  settings?: object;
  playOnly?: boolean;
}

export class Desk {
  version = 1;
  state?: Partial<State>;
  /** What the board has asked of its editor and told its host, such as "reveal 6". */
  readonly log: string[] = [];
  /** The lines that the board has scrolled the text to. */
  readonly scrolls: number[] = [];
  /** The next choice from a menu. */
  choice = "";
  /** Runs before each request. It may delay it, or fail it. */
  beforeRequest?: (method: string, params: Record<string, unknown>) => unknown;
  /** While this is set, boards come without their answers, as from a slow search. */
  isSolving = false;
  /** While this is set, edits are not ready, and give it as their progress. */
  progress?: string;

  private readonly undos: Change[][] = [];
  private readonly redos: Change[][] = [];
  private readonly errors: Error[] = [];
  private readonly process = spawn(join(__dirname, "../snakels"), ["lsp"], { stdio: ["pipe", "pipe", "ignore"] });
  private readonly server = createMessageConnection(this.process.stdout, this.process.stdin);

  private constructor(
    readonly page: Page,
    public text: string,
    private readonly options: Options,
  ) {
    this.state = options.state;
  }

  /** Close it with `await using`. */
  static async open(browser: Browser, text: string, options: Options = {}): Promise<Desk> {
    const page = await browser.newPage({ viewport: { width: 640, height: 720 }, ...options });
    const desk = new Desk(page, text, options);
    const { server } = desk;
    page.setDefaultTimeout(patienceMs);
    page.on("pageerror", (error) => desk.errors.push(error));
    // The page may be closed or reloading.
    server.onNotification("snakels/boardChanged", () => desk.tell("refresh").catch(() => undefined));
    server.listen();
    await server.sendRequest("initialize", { capabilities: {}, initializationOptions: options.settings });
    await server.sendNotification("initialized", {});
    await server.sendNotification("textDocument/didOpen", {
      textDocument: { uri, languageId: "snake", version: 1, text },
    });
    await page.exposeFunction("callDesk", async (method: keyof Desk["calls"], args: string) => {
      const call = desk.calls[method] as (...args: unknown[]) => unknown;
      try {
        return JSON.stringify({ result: await call(...(JSON.parse(args) as unknown[])) });
      } catch (error) {
        const { message, code } = error as ResponseError;
        return JSON.stringify({ error: { message, code } });
      }
    });
    await desk.reload();
    return desk;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.page.context().close();
    this.server.dispose();
    this.process.kill();
    assert.deepEqual(this.errors, []);
  }

  async reload(): Promise<void> {
    await this.page.goto("about:blank");
    await this.page.setContent(`<!DOCTYPE html><meta name="viewport" content="width=device-width">`);
    await this.page.addScriptTag({ path: join(__dirname, "../page.js") });
    const { state, options } = this;
    await this.page.evaluate(([state, playOnly]) => window.mount(state, playOnly), [
      state,
      !!options.playOnly,
    ] as const);
    await this.page.locator("#grid:focus, #start:visible").waitFor();
    await this.page.locator("#answer.solving").waitFor({ state: "detached" });
  }

  private readonly calls = {
    document: () => ({ uri, version: this.version }),
    request: async (method: string, params: Record<string, unknown>) => {
      await this.beforeRequest?.(method, params);
      const result = await this.server.sendRequest<object>(method, params);
      if (this.progress && method === "snakels/edit") return { ...result, edits: [], progress: this.progress };
      const answer = { status: "solving", summary: "Solving…", strokes: [], blame: [] };
      return this.isSolving && method === "snakels/board" ? { ...result, stamp: "solving", answer } : result;
    },
    applyEdits: (edits: TextEdit[], version: number) => {
      if (version !== this.version) throw Object.assign(new Error(), { code: contentModified });
      const lineStarts = [0, ...[...this.text.matchAll(/\n/g)].map(({ index }) => index + 1)];
      const offsetAt = ({ line, character }: Position) => (lineStarts[line] ?? this.text.length) + character;
      const changes = edits.map(({ range, newText }) => {
        const [start, end] = [offsetAt(range.start), offsetAt(range.end)];
        return { rangeOffset: start, rangeLength: end - start, text: newText };
      });
      this.redos.length = 0;
      return this.change(changes, this.undos);
    },
    run: (command: Command) => this.run(command),
    reveal: ({ start }: Range) => this.log.push(`reveal ${start.line + 1}`),
    scrollTo: ({ start }: Range) => this.scrolls.push(start.line + 1),
    pick: (titles: string[]) => (titles.includes(this.choice) ? titles.indexOf(this.choice) : undefined),
    openCopy: (text: string) => this.log.push(`copy ${text}`),
    saveState: (state: State) => (this.state = state),
    onPlay: (number: number, won: boolean) => won && this.log.push(`won ${number}`),
  };

  // The text's side.

  async run(command: Command): Promise<void> {
    const [from, to] = command === "undo" ? [this.undos, this.redos] : [this.redos, this.undos];
    const changes = command === "save" ? undefined : from.pop();
    if (changes) await this.change(changes, to);
    else this.log.push(`${command} ${this.text}`);
  }

  /** Replaces the last place that has a text, as typing does. */
  type(old: string, text: string): Promise<void> {
    assert.ok(this.text.includes(old));
    return this.change([{ rangeOffset: this.text.lastIndexOf(old), rangeLength: old.length, text }], this.undos);
  }

  goToLine(line: number): Promise<void> {
    return this.tell("follow", { line: line - 1, character: 0 });
  }

  configure(settings: object): Promise<void> {
    return this.server.sendNotification("workspace/didChangeConfiguration", { settings: { snakels: settings } });
  }

  /** Takes changes in the order of the text, and keeps their inverse. */
  private async change(changes: Change[], history: Change[][]): Promise<void> {
    let [changed, copied] = ["", 0];
    const inverse = changes.map(({ rangeOffset, rangeLength, text }) => {
      changed += this.text.slice(copied, rangeOffset) + text;
      copied = rangeOffset + rangeLength;
      const old = this.text.slice(rangeOffset, copied);
      return { rangeOffset: changed.length - text.length, rangeLength: text.length, text: old };
    });
    this.text = changed + this.text.slice(copied);
    history.push(inverse);
    const lines = this.text.slice(0, endOfChanges(changes)).split("\n");
    await Promise.all([
      this.tell("edited", { line: lines.length - 1, character: lines.at(-1)?.length }),
      this.server.sendNotification("textDocument/didChange", {
        textDocument: { uri, version: ++this.version },
        contentChanges: [{ text: this.text }],
      }),
    ]);
  }

  private tell(method: keyof BoardHandle, argument?: unknown): Promise<void> {
    return this.page.evaluate(([method, argument]) => window.board[method](argument as never), [
      method,
      argument,
    ] as const);
  }

  /** Waits for the text to hold these numbers, in whatever layout. */
  expectLevel(text: string): Promise<void> {
    const numbers = (text: string) => text.trim().replace(/\s+/g, " ");
    return eventually(() => assert.equal(numbers(this.text), numbers(text)));
  }

  expectLog(...entries: string[]): Promise<void> {
    return eventually(() => assert.deepEqual(this.log, entries));
  }

  /** Saves by the keyboard, which comes after all that is still on its way, and checks what was saved. */
  async expectSaved(text: string): Promise<void> {
    this.log.length = 0;
    await this.press("Control+s");
    await eventually(() => assert.match(this.log.at(-1) ?? "", /^save/));
    assert.equal(this.log.pop(), `save ${text}`);
  }

  // The board's side.

  find(selector: string): Locator {
    return this.page.locator(selector);
  }

  see(selector: string, text: string | RegExp = ""): Promise<void> {
    return this.page.locator(selector, { hasText: text }).first().waitFor();
  }

  expectCount(selector: string, count: number): Promise<void> {
    return eventually(async () => assert.equal(await this.find(selector).count(), count, selector));
  }

  expectValue(selector: string, value: string): Promise<void> {
    return eventually(async () => assert.equal(await this.find(selector).inputValue(), value));
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  click(button: string): Promise<void> {
    return this.page.getByRole("button", { name: button, exact: true }).click();
  }

  async choose(button: string): Promise<void> {
    await this.click(button);
    await this.page.getByRole("button", { name: button, exact: true, pressed: true }).waitFor();
  }

  paste(text: string): Promise<void> {
    return this.page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    }, text);
  }

  transform(title: string): Promise<void> {
    this.choice = title;
    return this.press("t");
  }

  async hover([row, col]: Cell): Promise<void> {
    const [x, y] = await this.find("#grid").evaluate(
      (grid: SVGSVGElement, { row, col }) => {
        const { x, y } = new DOMPoint(32 * col, 32 * row).matrixTransform(grid.getScreenCTM() ?? undefined);
        return [x, y] as const;
      },
      { row, col },
    );
    await this.page.mouse.move(x, y);
  }

  /** Clicks a cell, or drags through several. */
  async stroke(...cells: [Cell, ...Cell[]]): Promise<void> {
    for (const [i, cell] of cells.entries()) {
      await this.hover(cell);
      if (i === 0) await this.page.mouse.down();
    }
    await this.page.mouse.up();
  }
}
