// The board as an editor of the file: its case, its undo and its saving.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { example, sample, small } from "./window";
import { Workbench } from "./workbench";

let workbench: Workbench;
before(async () => (workbench = await Workbench.start()));
after(() => workbench.stop());

const corridor = "1 5 1 1 0 0\n1 1\n1 5\n";

test("a quick burst of gestures, undos, redos and tool keys ends in exactly the expected text", async () => {
  await using window = await workbench.openBoard(`2\n${small}${corridor}`);
  const [undo, redo] = ["Control+z", "Control+y"];
  await window.press("ArrowUp", "Space", "ArrowRight", "Space", "ArrowRight", "Space", "ArrowRight", "Space");
  await window.press(
    "ArrowDown",
    "ArrowDown",
    "Space",
    undo,
    undo,
    undo,
    undo,
    undo,
    "k",
    "b",
    redo,
    "Control+Shift+z",
  );
  await window.press("Space", "ArrowLeft", "Space", undo, "w", "Space", undo, redo, "s", "w");
  await window.expectSaved(`2\n3 4 2 2 0 3\n2 1\n3 1\n2 4\n3 4\n1 1\n1 2\n3 3\n${corridor}`);
  await window.see("#case", "Case 1 of 2");

  await window.press("]");
  await window.see("#case", "Case 2 of 2");
  await window.press("ArrowRight", "Space", undo, undo, "b", "Space", "ArrowRight", "w", "Space", undo);
  await window.expectSaved("2\n3 4 2 2 0 2\n2 1\n3 1\n2 4\n3 4\n1 1\n1 2\n1 5 1 2 0 0\n1 1\n1 5\n1 2\n");
  await window.see("#case", "Case 2 of 2");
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

test("the board keeps its case when the cursor's line is erased, and through undo on either side", async () => {
  const text = example("no-solution.snake");
  await using window = await workbench.openBoard(text);
  await window.goToLine(8);
  await window.stroke([2, 5]);
  await window.stroke([2, 4]);
  await window.expectSaved(text.replace("2 5 2 1 0 3", "2 5 2 1 0 1").replace("2 4\n2 5\n", ""));
  await window.see("#case", "Case 1 of 4");

  await window.goToLine(8);
  await window.see("#case", "Case 2 of 4");
  await window.press("Control+z", "Control+z");
  await window.expectSaved(text);
  await window.clickOnBoard("Next case");
  await window.see("#case", "Case 3 of 4");
  await window.clickOnBoard("Previous case");
  await window.see("#case", "Case 2 of 4");
  await window.press("[", "[");
  await window.see("main .refusal", "This is the first case.");

  await window.press("]", "]");
  await window.see("#case", "Case 3 of 4");
  await window.reload();
  await window.see("#case", "Case 3 of 4");
});

test("an empty file's board starts a level, and a new case is shown until it is undone", async () => {
  await using window = await workbench.open({ "level.snake": "" });
  await window.page.locator(".editor-actions").getByLabel("Show Board").click();
  await window.clickOnBoard("Start a level");
  await window.see("#case", "Case 1 of 1");
  await window.clickOnBoard("New case");
  await window.see("#case", "Case 2 of 2");
  await window.press("[", "Control+s");
  await window.see("#case", "Case 1 of 2");
  await window.press("a");
  await window.see("#case", "Case 2 of 3");
  await window.press("Control+z");
  await window.see("#case", "Case 1 of 2");
  await window.press("Control+y");
  await window.see("#case", "Case 2 of 3");
  await window.see("#answer", /^\d+ steps/);
  await window.press("a", "a");
  await window.see("#case", "Case 4 of 5");
  await window.press("Control+z", "Control+z", "Control+z", "Control+z", "Control+z");
  await window.see("#reason", "no case yet");
  await window.expectSaved("");
});

test("the size fields take what is entered, count every click and undo the text", async () => {
  await using window = await workbench.openBoard(`1\n${small}`);
  const sized = (size: string) => `1\n${small.replace("3 4", size)}`;
  const [height, width] = [window.board.getByLabel("Height"), window.board.getByLabel("Width")];
  await height.selectText();
  await window.press("1", "5", "Tab", "1");
  // The first number's board comes back while the second is half typed.
  await window.expectLevel(sized("15 4"));
  await window.expectCount("#rows span", 15);
  await window.press("5", "Enter");
  await window.expectLevel(sized("15 15"));

  const box = await width.boundingBox();
  assert.ok(box);
  for (let i = 0; i < 5; i++) await window.page.mouse.click(box.x + box.width - 10, box.y + box.height * 0.35);
  await window.expectSaved(sized("15 20"));
  await window.press("Control+z", "Control+z");
  await window.expectSaved(sized("15 18"));
  await window.expectCount("#columns span", 18);
  assert.equal(await width.inputValue(), "18");
});

test("Enter and Escape lead from a size field back to the grid, and Escape drops the number", async () => {
  await using window = await workbench.openBoard(`1\n${small}`);
  await window.board.getByLabel("Height").selectText();
  await window.press("9", "Escape");
  await window.board.locator("#grid:focus").waitFor();
  await window.board.getByLabel("Width").selectText();
  await window.press("6", "Enter", "b", "ArrowRight", "Space");
  await window.expectLevel("1  3 6 2 2 0 0  2 1 3 1  2 4 2 2");
});

test("a read-only file is not edited, whether or not its text is in view", async () => {
  await using window = await workbench.openBoard(`1\n${small}`, { "files.readonlyInclude": { "*.snake": true } });
  await window.stroke([1, 1]);
  await window.see("main .refusal", "read-only");
  await window.page.locator(".tab", { hasText: "level.snake" }).first().click({ button: "middle" });
  await window.page.locator(".editor-instance .view-lines").waitFor({ state: "detached" });
  await window.chooseTool("Beans");
  await window.expectCount("main .refusal:empty", 1);
  await window.stroke([1, 1]);
  await window.see("main .refusal", "read-only");
  assert.equal(await window.page.locator(".tab.dirty").count(), 0);
});

test("the board edits, undoes and saves with its text closed", async () => {
  await using window = await workbench.openBoard(`1\n${small}`);
  await window.page.locator(".tab", { hasText: "level.snake" }).first().click({ button: "middle" });
  await window.page.locator(".editor-instance .view-lines").waitFor({ state: "detached" });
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
