// One window of VS Code, in the words of a user.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { FrameLocator, Locator, Page } from "playwright-core";
import { eventually } from "../../board/test/common";

export { eventually, example, sample, small } from "../../board/test/common";

/** Bound to Reload Window. A palette that is opened twice in a row loses the focus to the board. */
export const reloadKey = "F7";

type Cell = [row: number, col: number];

export class Window {
  readonly board: FrameLocator;

  constructor(
    readonly page: Page,
    readonly folder: string,
  ) {
    this.board = page.frameLocator("iframe.webview").frameLocator("#active-frame");
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.page.context().close();
  }

  lens(title: string | RegExp): Locator {
    return this.page.locator(".codelens-decoration a:visible", { hasText: title }).first();
  }

  /** Waits for the answers of all cases. VS Code keeps old lenses on the screen until typing pauses. */
  async expectAnswers(...titles: string[]): Promise<void> {
    const answers = this.page.locator(".codelens-decoration a:visible", { hasNotText: "Board" });
    await eventually(async () => assert.deepEqual(await answers.allInnerTexts(), titles));
  }

  notification(text: string | RegExp): Locator {
    return this.page.locator(".notification-toast", { hasText: text }).first();
  }

  language(name: string): Locator {
    return this.page.locator('[id="status.editor.mode"]', { hasText: name });
  }

  output(text: string | RegExp): Locator {
    return this.page.locator(".output-view .view-line", { hasText: text }).first();
  }

  async showOutput(): Promise<void> {
    await this.run("Output: Focus on Output View");
    await this.page.locator(".part.panel:focus-within select:visible").selectOption({ label: "Snake Levels" });
    await this.page.locator('.output-view .monaco-editor[data-uri*="snakels"] .view-lines').waitFor();
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Types into the open quick pick, and takes the entry with this label. */
  async pick(text: string, label = text): Promise<void> {
    const picker = this.page.locator(".quick-input-widget");
    await picker.locator("input[type=text]").fill(text);
    // Until the list is filtered it has no highlights, and its rows may get other entries.
    await picker.locator(".label-name:has(.highlight)").getByText(label, { exact: true }).first().click();
  }

  async run(command: string): Promise<void> {
    await this.press("F1");
    await this.pick(`>${command}`, command);
  }

  /** VS Code's own request for the light bulb cancels one that is slow, and it then says that there are no actions. */
  async openActions(key: "Control+." | "Control+Shift+r" = "Control+."): Promise<void> {
    const menu = this.page.locator(".action-widget:visible");
    const none = this.page.locator(".monaco-editor-overlaymessage:visible");
    await eventually(async () => {
      await this.press(key);
      await menu.or(none).first().waitFor();
      if ((await menu.count()) > 0) return;
      await this.press("Escape");
      await none.waitFor({ state: "detached" });
      assert.fail("there are no actions");
    });
  }

  /** A window that has just opened now and then shows no signature help, so the space may be typed again. */
  async typeSpaceForHelp(): Promise<void> {
    await eventually(async () => {
      await this.press("Space");
      try {
        await this.page.locator(".parameter-hints-widget.visible").waitFor({ timeout: 10_000 });
      } catch (error) {
        await this.press("Backspace");
        throw error;
      }
    });
  }

  async setLanguage(name: string): Promise<void> {
    await this.run("Change Language Mode");
    await this.page.getByPlaceholder("Select Language Mode").waitFor();
    await this.pick(name);
    await this.language(name).waitFor();
  }

  async openFile(name: string): Promise<void> {
    await this.page.locator(".explorer-folders-view").getByText(name, { exact: true }).dblclick();
    await this.expectFocusIn(name);
  }

  /** A tab is active before its text is shown. The text then takes the focus, which closes any palette. */
  expectFocusIn(name: string): Promise<void> {
    return this.page.locator(`.editor-group-container.active .monaco-editor.focused[data-uri$="${name}"]`).waitFor();
  }

  /** Closes the text beside a board, which then takes its room. */
  async closeText(): Promise<void> {
    await this.page.locator(".tab").first().click({ button: "middle" });
    await this.page.locator(".editor-group-container").nth(1).waitFor({ state: "detached" });
    await this.page.locator(".editor-instance .view-lines").waitFor({ state: "detached" });
  }

  async paste(text: string): Promise<void> {
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.press("Control+v");
  }

  /** Replaces the workspace's settings. */
  async changeSettings(settings: Record<string, unknown>): Promise<void> {
    await this.run("Preferences: Open Workspace Settings (JSON)");
    await this.expectFocusIn("settings.json");
    await this.press("Control+a");
    await this.paste(JSON.stringify(settings));
    const tab = this.page.locator(".tab", { hasText: "settings.json" });
    await tab.and(this.page.locator(".dirty")).waitFor();
    await this.press("Control+s");
    await tab.and(this.page.locator(":not(.dirty)")).click({ button: "middle" });
    await this.expectFocusIn(".snake");
  }

  /**
   * Puts the cursor at the end of a line. When a lens comes or goes, VS Code moves the lines a frame before it paints
   * them. A click in that frame lands on a neighbour, and is made again.
   */
  async goToLine(line: number): Promise<void> {
    await eventually(async () => {
      await this.page.locator(".editor-instance .line-numbers", { hasText: new RegExp(`^${line}$`) }).click();
      await this.press("ArrowLeft", "End");
      await this.page.evaluate(() => new Promise(requestAnimationFrame)); // the status bar is painted once a frame
      assert.ok(await this.cursorOn(line).isVisible(), `the cursor is not on line ${line}`);
    });
  }

  async expectCursorOn(line: number): Promise<void> {
    await this.cursorOn(line).waitFor();
  }

  private cursorOn(line: number): Locator {
    return this.page.locator('[id="status.editor.selection"]', { hasText: `Ln ${line},` });
  }

  /** The lines on the screen, without their inlay hints. */
  lines(): Promise<string[]> {
    return this.linesOf("span:not([class*=dyn-rule])");
  }

  labelledLines(): Promise<string[]> {
    return this.linesOf("span");
  }

  private linesOf(pieces: string): Promise<string[]> {
    return this.page.locator(".editor-instance .view-lines > .view-line").evaluateAll(
      (lines: HTMLElement[], pieces) =>
        lines
          .sort((a, b) => a.offsetTop - b.offsetTop)
          .map((line) => [...line.querySelectorAll(`:scope > span > ${pieces}`)])
          .map((spans) => spans.map((span) => span.textContent.replace(/\s/g, " ")).join("")),
      pieces,
    );
  }

  /** Waits for the text to hold these numbers, in whatever layout. */
  async expectLevel(text: string): Promise<void> {
    const numbers = (text: string) => text.trim().replace(/\s+/g, " ");
    await eventually(async () => assert.equal(numbers((await this.lines()).join(" ")), numbers(text)));
  }

  /** Until unsaved text is backed up, VS Code warns against leaving. Playwright would leave anyway, and lose it. */
  async reload(): Promise<void> {
    const reloaded = this.page.waitForEvent("load").then(() => true);
    for (;;) {
      const stayed = new Promise<false>((resolve) => {
        this.page.once("dialog", (warning) => resolve(warning.dismiss().then(() => false)));
      });
      await this.press(reloadKey);
      if (await Promise.race([reloaded, stayed])) break;
    }
    this.page.removeAllListeners("dialog");
  }

  async openBoard(): Promise<void> {
    await this.lens("Board").click();
    // An untitled file's board opens in the text's group, and is then moved.
    await this.page.locator(".editor-group-container").nth(1).and(this.page.locator(".active")).waitFor();
    await this.board.locator("#grid:focus .snake").waitFor();
  }

  /** Waits for something on the board to hold a text. */
  see(selector: string, text: string | RegExp): Promise<void> {
    return this.board.locator(selector, { hasText: text }).waitFor();
  }

  async expectCount(selector: string, count: number): Promise<void> {
    await eventually(async () => assert.equal(await this.board.locator(selector).count(), count, selector));
  }

  /** Saves with the keyboard, and waits for the file to hold exactly this text. */
  async expectSaved(text: string, name = "level.snake"): Promise<void> {
    await this.press("Control+s");
    await eventually(() => assert.equal(readFileSync(join(this.folder, name), "utf8"), text));
  }

  async clickOnBoard(button: string): Promise<void> {
    await this.board.getByRole("button", { name: button, exact: true }).click();
  }

  /** Clicks a cell of the board, or drags through several. */
  async stroke(...cells: [Cell, ...Cell[]]): Promise<void> {
    const grid = this.board.locator("#grid");
    await grid.hover({ trial: true }); // waits until it has stopped moving
    const cellSize = await grid.evaluate(
      (svg: SVGSVGElement) => (32 * svg.width.baseVal.value) / svg.viewBox.baseVal.width,
    );
    for (const [i, [row, col]] of cells.entries()) {
      await grid.hover({ position: { x: (col - 0.5) * cellSize, y: (row - 0.5) * cellSize } });
      if (i === 0) await this.page.mouse.down();
    }
    await this.page.mouse.up();
  }
}
