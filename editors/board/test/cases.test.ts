// Which case is shown, and the overview of them all.

import assert from "node:assert/strict";
import { test } from "node:test";
import { corridor, eventually, example, sample, small } from "./common";
import { open } from "./suite";

const [undo, redo] = ["Control+z", "Control+y"];
const corridorOf = (steps: number) => `1 ${steps + 1} 1 1 0 0\n1 1\n1 ${steps + 1}\n`;

test("the board follows the cursor and the typing, and shows faults as text", async () => {
  await using desk = await open(`2\n${small}1 3 1 1 0 1\n1 1\n1 3\n1 2\n`);
  await desk.goToLine(8);
  await desk.see("header", /No solution \(-1\)\s+Case 2 of 2/);
  await desk.see(".problem.blame", "wall");
  await desk.expectCount("#level .cursor[data-cell='1 3']", 1);

  await desk.press("[");
  await desk.see("#case", "Case 1");
  await desk.type("1 3", "1 30");
  await desk.see(".problem.error", /Line 8: .*30/);
  await desk.expectCount("#level .error .badge", 1);
  await desk.type("30", "<b>x</b>");
  await desk.see(".problem.error", "<b>");
  await desk.expectCount("#notes b", 0);
});

test("the text follows the previous and next buttons and All cases, but not its own cursor", async () => {
  await using desk = await open(`3\n${small}${corridor}${small}`);
  await desk.goToLine(7);
  await desk.see("#case", "Case 2");
  await desk.click("Next case");
  await desk.press("[");
  await desk.click("All cases");
  await desk.find(".tile").first().click();
  await eventually(() => assert.deepEqual(desk.scrolls, [9, 6, 2]));
});

test("a key cycle is listed once", async () => {
  await using desk = await open("1\n3 3 1 3 3 0\n1 1\n2 2\n3 3\n1 3\n1 2\n2 3\n3 1\n");
  await desk.see("#answer", "No solution");
  await desk.expectCount(".problem", 1);
});

test("the board goes to the case of an undo, and keeps its case through a reload", async () => {
  await using desk = await open(example("no-solution.snake"));
  await desk.press("]", "]");
  await desk.transform("Mirror left to right");
  await desk.press("[", "[", "[");
  await desk.see(".refusal", "This is the first case.");
  await desk.press(undo);
  await desk.see("#case", "Case 3 of 4");
  await desk.click("Next case");
  await desk.see("#case", "Case 4 of 4");
  await desk.run("redo");
  await desk.see("#case", "Case 3 of 4");
  await desk.reload();
  await desk.see("#case", "Case 3 of 4");
});

test("keys wait their turn behind a change of case", async () => {
  await using desk = await open(`2\n${small}${corridor}`);
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  desk.beforeRequest = () => held;
  await desk.press("]");
  await desk.transform("Move the case up");
  await desk.press("ArrowRight", "Space");
  release();
  await desk.expectSaved(`2\n1 5 1 1 0 1\n1 1\n1 5\n1 2\n${small}`);
});

test("the board stays on a level that is moved or sorted, and through the undo", async () => {
  const file = (...steps: number[]) => `${steps.length}\n${steps.map(corridorOf).join("")}`;
  await using desk = await open(file(9, 2, 7, 4));
  await desk.transform("Move the case down");
  await desk.see("header", /9 steps\s+Case 2 of 4/);
  await desk.transform("Sort the cases by answer");
  await desk.see("header", /9 steps\s+Case 4 of 4/);
  await desk.expectSaved(file(2, 4, 7, 9));
  await desk.press(undo);
  await desk.see("header", /9 steps\s+Case 2 of 4/);
  await desk.press(undo);
  await desk.see("header", /9 steps\s+Case 1 of 4/);
  await desk.expectSaved(file(9, 2, 7, 4));
  await desk.press(redo, redo);
  await desk.see("header", /9 steps\s+Case 4 of 4/);
});

test("an empty file's board starts a level, and a new case is shown until it is undone", async () => {
  await using desk = await open("");
  await desk.click("Start a level");
  await desk.see("#case", "Case 1 of 1");
  await desk.click("New case");
  await desk.see("#case", "Case 2 of 2");
  await desk.press("[", "a");
  await desk.see("#case", "Case 2 of 3");
  await desk.press(undo);
  await desk.see("#case", "Case 1 of 2");
  await desk.press(redo);
  await desk.see("#case", "Case 2 of 3");
  await desk.press(undo, undo, undo);
  await desk.see("#reason", "no case yet");
  await desk.expectSaved("");
});

test("All cases draws locked beans as padlocks", async () => {
  await using desk = await open(sample);
  await desk.click("All cases");
  await desk.see(".tile [data-cell='4 2'] .padlock");
  await desk.see(".tile [data-cell='2 6'] .key");
  await desk.expectCount(".tile .disc", 1);
});

test("All cases shows a page of 1,000 with their answers, sorts them, and opens the one picked", async () => {
  const cases = Array.from({ length: 1000 }, (_, i) => corridorOf(19 - (i % 19)));
  await using desk = await open(`1000\n${cases.join("")}`);
  await desk.click("All cases");
  await desk.see(".tile", /Case 218 steps$/);
  await desk.expectCount(".tile", 50);
  await desk.find("#pages").focus();
  await desk.page.getByLabel("Page", { exact: true }).selectOption({ label: "Cases 951 to 1000" });
  await desk.see(".tile:focus", "Case 951");
  await desk.see(".tile", /Case 10008 steps$/);
  await desk.find(".tile").last().click();
  await desk.see("header", /8 steps\s+Case 1000 of 1000/);

  await desk.press("c");
  await desk.see(".tile[aria-current=true]:focus", "Case 1000");
  await desk.click("Sort by answer");
  await desk.see("#case", "Case 417 of 1000");
  await desk.see(".tile[aria-current=true]:focus", /Case 4178 steps$/);
  await desk.press("ArrowRight");
  await desk.see(".tile:focus", /Case 4189 steps$/);
  await desk.press("Enter");
  await desk.see("#grid:focus");
  await desk.see("#case", "Case 418");
  await desk.press(undo);
  await desk.expectSaved(`1000\n${cases.join("")}`);
});
