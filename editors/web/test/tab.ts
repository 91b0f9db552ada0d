// Drives the built page, which $SNAKELS_HTML names, from disk and offline.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import type { Browser, BrowserContextOptions, Locator, Page } from "playwright-core";
import { eventually, launchChromium, patienceMs } from "../../board/test/common";

if (!process.env.SNAKELS_HTML) throw new Error("SNAKELS_HTML must name the built snakels.html");
export const pageFile = process.env.SNAKELS_HTML;
export const pageUrl = pathToFileURL(pageFile).href;
export const root = join(__dirname, "../../../..");
export const corpus = join(root, "internal/testkit/cases/testdata");
export const program = join(__dirname, "../snakels");
export const scratch = mkdtempSync(join(tmpdir(), "snakels-web-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

/** A case that no search finishes within its budget. */
export const endless = readFileSync(join(root, "editors/web/test/endless.snake"), "utf8").replace(/^1\n/, "");
export const phone = { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true };
export const link = (text: string, more = "&tail=blocks") => `${pageUrl}#text=${encodeURIComponent(text)}${more}`;
/** A compressed link, made without the page. */
export const packed = (view: "edit" | "play", text: string, head = {}) =>
  `${pageUrl}#${view}=${gzipSync(`${JSON.stringify(head)}\n${text}`).toString("base64url")}`;
export const native = (args: string[], input?: string) => execFileSync(program, args, { input, encoding: "utf8" });

let browser: Promise<Browser> | undefined;
export const closeBrowser = async () => (await browser)?.close();

declare global {
  interface Window {
    hasAskedForActions?: boolean;
  }
}

/** Notes whether Monaco has made its own request for code actions since the last key or click. */
function watchCodeActions(): void {
  for (const type of ["keydown", "click"]) addEventListener(type, () => (window.hasAskedForActions = false), true);
  const post = Reflect.get(Worker.prototype, "postMessage") as (message: unknown) => void;
  Worker.prototype.postMessage = function (message: { method?: string }) {
    if (message.method === "textDocument/codeAction") window.hasAskedForActions = true;
    post.call(this, message);
  };
}

/** Opens a browser profile of its own. `prepare` runs in each page before the page's scripts. */
export async function open(url = pageUrl, options: BrowserContextOptions & { prepare?: () => void } = {}) {
  const all = { offline: true, viewport: { width: 1280, height: 760 }, ...options };
  const context = await (await (browser ??= launchChromium())).newContext(all);
  context.setDefaultTimeout(patienceMs);
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await context.addInitScript(watchCodeActions);
  if (options.prepare) await context.addInitScript(options.prepare);
  const tab = new Tab(await context.newPage());
  await tab.goto(url);
  return tab;
}

export class Tab {
  /** Requests, breaches of the page's policy, and talk of a closed text. Any fails the test. */
  readonly faults: string[] = [];

  constructor(readonly page: Page) {
    page.on("request", (request) => {
      if (!/^(file|blob|data):/.test(request.url())) this.faults.push(request.url());
    });
    page.on("pageerror", ({ message }) => {
      if (message.includes("No text model")) this.faults.push(message);
    });
    page.on("console", (message) => {
      if (/Content Security Policy|No text model/.test(message.text())) this.faults.push(message.text());
    });
  }

  clipboard(): Promise<string> {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.page.context().close();
    assert.deepEqual(this.faults, []);
  }

  /** Another tab of the same profile. */
  async beside(url = pageUrl): Promise<Tab> {
    const tab = new Tab(await this.page.context().newPage());
    await tab.goto(url);
    return tab;
  }

  /** The page starts some time after it has loaded, and until then takes no key or file. */
  async goto(url: string): Promise<void> {
    await this.page.goto(url);
    await this.find("#starting").waitFor({ state: "detached" });
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.find("#starting").waitFor({ state: "detached" });
  }

  find(selector: string, hasText?: RegExp): Locator {
    return this.page.locator(selector, { hasText });
  }

  /** Monaco shows its spaces as no-break spaces. */
  see(selector: string, expected: string | RegExp): Promise<void> {
    return eventually(async () => {
      const shown = (await this.find(`${selector}:visible`).allTextContents()).join("|").replace(/\s+/g, " ").trim();
      if (typeof expected === "string") assert.equal(shown, expected);
      else assert.match(shown, expected);
    });
  }

  seeLens(expected: string | RegExp): Promise<void> {
    return this.see(".codelens-decoration a", expected);
  }

  /** The lens and the board each follow an edit in their own time. */
  async seeAnswer(expected: string | RegExp): Promise<void> {
    await this.seeLens(expected);
    await this.see("#answer", expected);
  }

  /** Waits until this tab sees each text as a stored draft. */
  seeStored(...texts: string[]): Promise<void> {
    return eventually(async () => {
      const stored = await this.page.evaluate(() => Object.values<string>(localStorage).join());
      for (const text of texts) assert.ok(stored.includes(JSON.stringify(text)), text);
    });
  }

  async click(...names: (string | RegExp)[]): Promise<void> {
    for (const name of names) await this.page.getByRole("button", { name, exact: true }).click();
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async focusText(): Promise<void> {
    await this.find("#text").click({ position: { x: 500, y: 600 } });
  }

  async typeAtEnd(text: string): Promise<void> {
    await this.focusText();
    await this.press("Control+End");
    await this.page.keyboard.type(text);
  }

  /** Soon after the cursor moves, Monaco asks for its light bulb's actions, which cancels a list that is on its way. */
  async listActions(button = "Fix or edit…"): Promise<void> {
    await this.page.waitForFunction(() => window.hasAskedForActions);
    await this.click(button);
  }

  /** Runs one of the code actions at the cursor, which the last key or click has moved. */
  async act(title: RegExp): Promise<void> {
    await this.listActions();
    const focused = this.find(".action-widget .monaco-list-row.focused .title");
    await this.find(".action-widget .title", title).waitFor();
    while (!title.test(await focused.innerText())) await this.press("ArrowDown");
    await this.press("Enter");
  }

  async paste(text: string): Promise<void> {
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.press("Control+v");
  }

  choose(name: string, content: string | Buffer): Promise<void> {
    return this.find("#chooser").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
  }

  /** Clicks some buttons, and keeps what the last one downloads. */
  async download(...buttons: string[]): Promise<{ name: string; url: string; text: string }> {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.click(...buttons)]);
    const [name, folder] = [download.suggestedFilename(), mkdtempSync(join(scratch, "download-"))];
    await download.saveAs(join(folder, name));
    return { name, url: pathToFileURL(join(folder, name)).href, text: readFileSync(join(folder, name), "utf8") };
  }

  async text(): Promise<string> {
    return (await this.download("Download", "The level")).text;
  }

  async saveGame(title: string): Promise<{ url: string; text: string }> {
    await this.find("#save-game").click();
    await this.find("#game-title").fill(title);
    return this.download("Save");
  }

  async clickCell(row: number, col: number): Promise<void> {
    await this.page.mouse.click(...(await this.centreOf(row, col)));
  }

  /** With a finger. */
  async swipe(across: number, down: number): Promise<void> {
    const [[x, y], input] = [await this.centreOf(1, 2), await this.page.context().newCDPSession(this.page)];
    await input.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
    const touchPoints = [{ x: x + 60 * across, y: y + 60 * down }];
    await input.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints });
    await input.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  private centreOf(row: number, col: number): Promise<[number, number]> {
    return this.find("#grid").evaluate(
      (grid: SVGSVGElement, cell): [number, number] => {
        const { x, y } = new DOMPoint(32 * cell.col, 32 * cell.row).matrixTransform(grid.getScreenCTM() ?? undefined);
        return [x, y];
      },
      { row, col },
    );
  }
}
