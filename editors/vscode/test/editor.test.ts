// The board as an editor of the file: what VS Code adds to the board, which has tests of its own.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { corridor, eventually, sample, small } from "../../board/test/common";
import { Workbench } from "./workbench";

let workbench: Workbench;
before(async () => (workbench = await Workbench.start()));
after(() => workbench.stop());

const [undo, redo] = ["Control+z", "Control+y"];

test("painting a wall changes the text, N and the lens, and undo restores them", async () => {
  await using window = await workbench.openBoard(sample);
  // Without this cell the snake has to go round the other way.
  await window.stroke([1, 5]);
  await eventually(async () => {
    const lines = await window.lines();
    assert.equal(lines[3], "1 9");
    assert.ok(lines.includes("1 5"));
  });
  await window.lens(/^(?!21 )\d+ steps/).waitFor();
  await window.see("#answer", /^(?!21 )\d+ steps/);

  await window.goToLine(1);
  await window.press("Control+z");
  await window.expectLevel(sample);
  await window.lens("21 steps").waitFor();
  await window.see("#answer", "21 steps");
});

test("a burst of gestures, undos and redos reaches the text in order", async () => {
  await using window = await workbench.open({ "level.snake": `2\n${small}${corridor}` });
  await window.lens("3 steps").waitFor();
  await window.run("Snake: Show Board");
  await window.board.locator("#grid:focus .snake").waitFor();
  await window.press("ArrowUp", "Space", "ArrowRight", "Space", "ArrowRight", "Space", undo, undo, undo, "b", redo);
  await window.press("Control+Shift+z", "Space", "ArrowRight", "Space", undo, "w", "Space", undo, redo);
  await window.expectSaved(`2\n3 4 2 2 0 3\n2 1\n3 1\n2 4\n1 3\n1 1\n1 2\n1 4\n${corridor}`);
  await window.press("Enter");
  await window.expectCursorOn(9);
});

test("the board follows the cursor, Backspace, Delete Line and an undo, and keeps its case through a reload", async () => {
  await using window = await workbench.open({ "level.snake": `2\n${small}${corridor}` });
  await window.lens("3 steps").waitFor();
  await window.page.locator(".editor-actions").getByLabel("Show Board").click();
  await window.see("#case", "Case 1 of 2");
  await window.board.locator("#grid:focus").waitFor();
  for (const key of ["Backspace", "Control+Shift+k"]) {
    // goToLine moves the cursor several times. One more step shows when the board has heard of them all.
    await window.goToLine(7);
    await window.board.locator(".cursor[data-cell='1 1']").waitFor();
    await window.press("ArrowDown");
    await window.board.locator(".cursor[data-cell='1 5']").waitFor();
    await window.see("#case", "Case 2 of 2");
    await window.clickOnBoard("Previous case");
    await window.see("#case", "Case 1 of 2");
    await window.page.locator(".tab", { hasText: "level.snake" }).first().click();
    await window.page.locator(".monaco-editor.focused").waitFor();
    await window.press(key);
    await window.see("header", /Fix .*\s+Case 2 of 2/);

    await window.clickOnBoard("Previous case");
    await window.see("#case", "Case 1 of 2");
    await window.press(undo);
    await window.see("header", /4 steps\s+Case 2 of 2/);
  }
  await window.reload();
  await window.see("#case", "Case 2 of 2");
});

test("the menu's sort is one undo step, and a case is copied out as a new file", async () => {
  const text = `2\n${corridor}${small}`;
  await using window = await workbench.openBoard(text);
  const transform = async (title: string) => {
    await window.press("t");
    await window.page.getByPlaceholder("Transform this case").waitFor();
    await window.pick(title);
  };
  await transform("Sort the cases by answer");
  await window.expectLevel(`2 ${small}${corridor}`);
  await window.see("header", /4 steps\s+Case 2 of 2/);
  await window.board.locator("#grid:focus").waitFor();
  await window.press(undo);
  await window.see("header", /4 steps\s+Case 1 of 2/);
  await window.expectLevel(text);

  await transform("Copy out as a file");
  await window.expectFocusIn("Untitled-1");
  await window.expectLevel(`1 ${corridor}`);
});

test("the text scrolls to the case that the board turns to", async () => {
  await using window = await workbench.openBoard(`31\n${small.repeat(30)}${corridor}`);
  await window.clickOnBoard("All cases");
  await window.board.locator(".tile").last().click();
  await window.lens("4 steps").waitFor();
  // The status bar tells of the cursor only while the text is the active editor.
  await window.page.locator(".tab").first().click();
  await window.expectCursorOn(2);
});

test("a long sort, which is made as an insertion and a deletion, is one undo step too", async () => {
  const text = `41\n${corridor}${small.repeat(40)}`;
  await using window = await workbench.openBoard(text);
  await window.clickOnBoard("All cases");
  await window.expectCount(".tile .solved", 41);
  await window.clickOnBoard("Sort by answer");
  await window.see(".tile[aria-current=true]:focus", /Case 414 steps$/);
  await window.expectSaved(`41\n${small.repeat(40)}${corridor}`);
  await window.press(undo);
  await window.expectSaved(text);
});

test("a game takes a pasted route, and hears of Undo in the Edit menu", async () => {
  await using window = await workbench.openBoard(`1\n${small}`);
  await window.stroke([1, 1]);
  await window.press("Shift+P");
  await window.paste("RR");
  await window.see("#answer", "Step 2");
  await window.page.getByRole("menuitem", { name: "Application Menu" }).click();
  await window.page.getByRole("menuitem", { name: "Edit", exact: true }).hover();
  // A menu ignores clicks in its first 100 ms, but not keys.
  const item = window.page.getByRole("menuitem", { name: /^Undo/ });
  await item.hover();
  await item.and(window.page.locator(":focus")).waitFor();
  await window.press("Enter");
  await window.see("#notice", "The text changed, so your moves were played again.");
  await window.expectLevel(`1 ${small}`);
});

test("undo and save count at once after a click has come from the text", async () => {
  await using window = await workbench.openBoard(`1\n${small}`);
  let walls = "";
  for (const col of [1, 2, 3, 4]) {
    await window.goToLine(3);
    await window.stroke([3, 3]);
    await window.press("Control+z");
    await window.stroke([1, col]);
    walls += `1 ${col}\n`;
    await window.expectSaved(`1\n${small.replace("0 0", `0 ${col}`)}${walls}`);
  }
});

test("a read-only file is not edited, whether or not its text is in view", async () => {
  await using window = await workbench.openBoard(`1\n${small}`, { "files.readonlyInclude": { "*.snake": true } });
  await window.stroke([1, 1]);
  await window.see(".refusal", "read-only");
  await window.closeText();
  await window.clickOnBoard("Beans");
  await window.expectCount("#notice:empty", 1);
  await window.stroke([1, 1]);
  await window.see(".refusal", "read-only");
  assert.equal(await window.page.locator(".tab.dirty").count(), 0);
});

test("the board edits, undoes and saves with its text closed", async () => {
  await using window = await workbench.openBoard(`1\n${small}`);
  await window.closeText();
  await window.stroke([1, 1]);
  await window.stroke([1, 2]);
  await window.press("Control+z");
  await window.expectSaved("1\n3 4 2 1 0 1\n2 1\n3 1\n2 4\n1 1\n");
});

test("a detected file has a board, and keeps it and its unsaved edits through a reload", async () => {
  await using window = await workbench.open({ "1.in": sample });
  await window.openBoard();
  await window.stroke([8, 8]);
  await window.page.locator(".tab.dirty").first().waitFor();
  await window.reload();
  await window.see("#answer", "21 steps");
  await window.stroke([8, 9]);
  await window.expectSaved(`${sample.replace("1 8", "1 10")}8 8\n8 9\n`, "1.in");
});

test("an untitled file has a board, and loses nothing by it or by a reload", async () => {
  await using window = await workbench.openUntitledBoard(`1\n${small}`);
  await window.stroke([1, 1]);
  await window.stroke([1, 2]);
  await window.expectLevel("1  3 4 2 1 0 2  2 1 3 1  2 4  1 1 1 2");
  await window.press("Control+z");
  await window.expectLevel("1  3 4 2 1 0 1  2 1 3 1  2 4  1 1");
  await window.openBoard();
  await window.reload();
  await window.see("#answer", "3 steps");
  await window.stroke([1, 3]);
  await window.expectLevel("1  3 4 2 1 0 2  2 1 3 1  2 4  1 1 1 3");
});
