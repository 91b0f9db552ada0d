// Signature help, completion and the list of actions, with VS Code's default settings.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { eventually, sample } from "./window";
import { Workbench } from "./workbench";

let workbench: Workbench;
before(async () => (workbench = await Workbench.start()));
after(() => workbench.stop());

test("numbers and Enter give exactly the text typed", async () => {
  await using window = await workbench.open({ "level.snake": "" });
  const { page } = window;
  // Slower than the 10 ms after which VS Code would open a list by itself.
  const type = (keys: string) => page.keyboard.type(keys, { delay: 150 });
  await page.locator(".editor-instance .view-lines").click();
  await page.locator(".squiggly-error").waitFor();

  await type("2\n12");
  await window.typeSpaceForHelp();
  await page.locator(".parameter-hints-widget.visible", { hasText: "W: width in columns" }).waitFor();
  // The line "1 1" is the start of two items that completion has there, 1 10 and 1 12.
  await type("12 3 2 1 0\n1 11\n1 1\n1 2\n12 9\n3 1\n1 2\n1\n3 1 0 0 0\n1 1\n");
  await window.expectSaved("2\n12 12 3 2 1 0\n1 11\n1 1\n1 2\n12 9\n3 1\n1 2\n1\n3 1 0 0 0\n1 1\n");
});

test("signature help marks the number, and closes with its line", async () => {
  await using window = await workbench.open({ "level.snake": "1\n3 3 2 0 0 0\n" });
  await window.page.locator(".squiggly-error").first().waitFor();
  await window.goToLine(2);
  await window.press("ArrowDown", "1");
  await window.expectLevel("1  3 3 2 0 0 0  1");
  await window.typeSpaceForHelp();
  const help = window.page.locator(".parameter-hints-widget.visible");
  await help.locator(".parameter.active", { hasText: "col" }).waitFor();
  await window.press("1", "Enter");
  await help.waitFor({ state: "detached" });
});

test("a list that was opened and typed past does not take the Enter", async () => {
  await using window = await workbench.open({ "level.snake": "1\n12 12 3 0 0 0\n1 11\n" });
  await window.page.locator(".squiggly-error").first().waitFor();
  await window.goToLine(3);
  await window.press("ArrowDown", "Control+Space");
  await window.page.locator(".suggest-widget.visible", { hasText: "1 10" }).waitFor();
  await window.page.keyboard.type("1 1\n1 2\n", { delay: 150 });
  await window.expectSaved("1\n12 12 3 0 0 0\n1 11\n1 1\n1 2\n");
});

test("completion adds a case and raises T, and Refactor has the transforms", async () => {
  await using window = await workbench.open({ "level.snake": "1\n1 3 1 1 0 0\n1 1\n1 3\n" });
  await window.lens("2 steps").waitFor();
  await window.goToLine(4);
  await window.press("ArrowDown", "Control+Space");
  await window.page.locator(".suggest-widget.visible", { hasText: "a small valid case" }).waitFor();
  await window.press("Tab", "Escape");
  await window.lens("7 steps").waitFor();
  await window.expectLevel("2  1 3 1 1 0 0  1 1  1 3  3 4 2 2 1 1  1 2  1 1  3 4  3 1  1 2  2 2");
  await window.openActions("Control+Shift+r");
  await window.page.locator(".action-widget", { hasText: "Rotate clockwise" }).waitFor();
});

test("an idle key is faded in the text and on the board, has a fix, and a setting", async () => {
  const level = "1\n1 3 1 2 1 0\n1 1\n1 2\n1 3\n1 2\n";
  await using window = await workbench.openBoard(level);
  await window.see("#facts", "1 idle key");
  const faded = window.page.locator(".squiggly-inline-unnecessary").first();
  await faded.waitFor();
  await window.goToLine(6);
  await window.openActions();
  await window.page.locator(".action-widget", { hasText: "Remove the idle" }).waitFor();
  await window.press("Enter");
  await window.expectLevel("1  1 3 1 2 0 0  1 1  1 2 1 3");
  await window.see("#facts", /^(?!.*idle)1 route/);
  await window.press("Control+z");
  await faded.waitFor();
  await window.changeSettings({ "snakels.diagnostics.noEffect": false });
  await faded.waitFor({ state: "detached" });
});

test("a puzzle is made from the header's actions, in one undo step", async () => {
  await using window = await workbench.openBoard(sample);
  await window.goToLine(2);
  await window.openActions();
  const action = window.page.locator(".action-widget .action", { hasText: "Make a puzzle of this case" });
  await action.waitFor();
  // The menu ignores the pointer until it has moved, but not the keys.
  await eventually(async () => {
    await window.press("ArrowDown");
    assert.match((await action.getAttribute("class")) ?? "", /\bfocused\b/);
  });
  await window.press("Enter");
  await window.notification("Undo brings the old level back").waitFor();
  await window.see("#facts", /^tight/);
  await window.press("Control+z");
  await window.expectLevel(sample);
});

test("the fix for a stale answer asks for a save in one message", async () => {
  await using window = await workbench.open({ "level.snake": sample, "level.ans": "21\n" });
  await window.lens("21 steps").waitFor();
  await window.goToLine(14);
  await window.press("Shift+Home", "7", "Space", "7");
  await window.lens("15 steps").waitFor();
  await window.page.locator(".squiggly-warning").first().waitFor();
  await window.goToLine(2);
  await window.openActions();
  await window.page.locator(".action-widget", { hasText: "Write the answers to level.ans" }).waitFor();
  await window.press("Enter");
  await window.notification("save level.snake first").waitFor();
  assert.equal(await window.page.locator(".notification-toast", { hasText: /failed|save level/ }).count(), 1);
});
