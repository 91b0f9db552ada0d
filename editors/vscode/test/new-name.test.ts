// The board goes with its file to a new name.

import assert from "node:assert/strict";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { eventually, small, type Window } from "./window";
import { Workbench } from "./workbench";

let workbench: Workbench;
before(async () => (workbench = await Workbench.start()));
after(() => workbench.stop());

const withWalls = (...walls: string[]) => `2\n${small}2 5 1 1 0 ${walls.length}\n1 1\n1 5\n${walls.join("")}`;

async function drawOnSecondCase(window: Window): Promise<void> {
  await window.press("]");
  await window.see("#case", "Case 2 of 2");
  await window.stroke([1, 3]);
  await window.see("#answer", "6 steps");
}

async function saveAs(window: Window, name: string): Promise<void> {
  const dialog = window.page.locator(".quick-input-widget");
  await dialog.locator(".label-name").getByText("..", { exact: true }).waitFor();
  await dialog.locator("input[type=text]").fill(join(window.folder, name));
  await window.press("Enter");
}

async function rename(window: Window, name: string): Promise<void> {
  const explorer = window.page.locator(".explorer-folders-view");
  await explorer.getByText("level.snake", { exact: true }).click();
  await explorer.locator(".monaco-list:focus .focused", { hasText: "level.snake" }).waitFor();
  await window.press("F2");
  await explorer.locator("input").fill(name);
  await window.press("Enter");
}

/** The copy opens on the same case, and is then turned to the first. */
async function split(window: Window): Promise<void> {
  await window.run("View: Split Editor Right");
  await expectCases(window, "Case 2 of 2", "Case 2 of 2");
  const copy = window.page.locator("iframe.webview").last().contentFrame().frameLocator("#active-frame");
  await copy.getByRole("button", { name: "Previous case" }).click();
  await expectCases(window, "Case 2 of 2", "Case 1 of 2");
}

/** Waits for one board on each of these cases. */
function expectCases(window: Window, ...cases: string[]): Promise<void> {
  return eventually(async () => {
    const boards = await window.page.locator("iframe.webview").all();
    const labels = boards.map((board) => board.contentFrame().frameLocator("#active-frame").locator("#case"));
    assert.deepEqual((await Promise.all(labels.map((label) => label.allTextContents()))).flat(), cases);
  });
}

/** Waits for these tabs, group by group. */
async function expectTabs(window: Window, ...groups: string[][]): Promise<void> {
  const tabs = () =>
    window.page
      .locator(".editor-group-container")
      .evaluateAll((all) =>
        all.map((group) => [...group.querySelectorAll(".tab .label-name")].map((t) => t.textContent)),
      );
  await eventually(async () => assert.deepEqual(await tabs(), groups));
}

/** Waits for the one board to be that of this file, on the case that was drawn on. */
async function expectBoardOf(window: Window, name: string): Promise<void> {
  await eventually(async () => {
    await expectTabs(window, [name], [name]);
    assert.equal(await window.page.locator("iframe.webview").count(), 1);
    assert.match(await window.board.locator("header").innerText(), /6 steps\s+Case 2 of 2/);
  });
}

test("an untitled file that is saved from its board loses nothing", async () => {
  await using window = await workbench.openUntitledBoard(withWalls());
  await drawOnSecondCase(window);
  await window.press("Control+s");
  await saveAs(window, "1.in");
  await window.language("Snake").waitFor();
  await window.expectFocusIn("1.in");
  await window.expectSaved(withWalls("1 3\n"), "1.in");
});

test("a renamed file keeps its board, case and unsaved edits, also after a split board was closed", async () => {
  await using window = await workbench.openBoard(withWalls());
  await drawOnSecondCase(window);
  await window.expectSaved(withWalls("1 3\n"));
  await split(window);
  await window.page.locator(".tab").last().click({ button: "middle" });
  await expectBoardOf(window, "level.snake");
  await window.stroke([1, 2]);
  await window.page.locator(".tab.dirty").first().waitFor();
  await rename(window, "new.snake");
  await expectBoardOf(window, "new.snake");
  await window.stroke([1, 4]);
  await window.expectSaved(withWalls("1 2\n", "1 3\n", "1 4\n"), "new.snake");
});

test("the board follows the undo of a rename, and no problem is left of the name that is gone", async () => {
  await using window = await workbench.openBoard(withWalls().replace("2 1\n3 1", "2 1\n3 10"));
  await drawOnSecondCase(window);
  await window.press("Control+s");
  await window.page.locator(".tab.dirty").first().waitFor({ state: "detached" });
  await window.run("Problems: Focus on Problems View");
  const files = window.page.locator(".markers-panel .resource-label-container .label-name");
  await rename(window, "new.snake");
  await expectBoardOf(window, "new.snake");
  for (const [key, name] of [
    ["Control+z", "level.snake"],
    ["Control+y", "new.snake"],
  ] as const) {
    await window.page.locator(".explorer-folders-view .monaco-list").focus();
    await window.press(key);
    await expectBoardOf(window, name);
    await eventually(async () => assert.deepEqual(await files.allInnerTexts(), [name]));
  }
  await window.stroke([1, 4]);
  await window.expectSaved(withWalls("1 3\n", "1 4\n").replace("2 1\n3 1", "2 1\n3 10"), "new.snake");
});

test("a renamed file keeps both of its boards, each on its case", async () => {
  await using window = await workbench.openBoard(withWalls());
  await drawOnSecondCase(window);
  await split(window);
  await rename(window, "new.snake");
  await expectTabs(window, ["new.snake"], ["new.snake"], ["new.snake"]);
  await expectCases(window, "Case 2 of 2", "Case 1 of 2");
});
