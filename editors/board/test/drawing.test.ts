// The tools, the keys and the size fields.

import assert from "node:assert/strict";
import { test } from "node:test";
import { corridor, sample, small } from "./common";
import { open } from "./suite";

const [undo, redo] = ["Control+z", "Control+y"];

test("the mouse draws with every tool, one undo step a stroke", async () => {
  await using desk = await open(`1\n${small}`);
  await desk.stroke([1, 2], [1, 4]);
  await desk.expectLevel("1  3 4 2 1 0 3  2 1 3 1  2 4  1 2 1 3 1 4");
  await desk.press(undo);
  await desk.expectLevel(`1 ${small}`);

  await desk.choose("Beans");
  await desk.stroke([1, 1]);
  await desk.expectLevel("1  3 4 2 2 0 0  2 1 3 1  2 4 1 1");
  await desk.choose("Keys");
  await desk.stroke([1, 1], [2, 4]);
  await desk.expectLevel("1  3 4 2 2 1 0  2 1 3 1  2 4 1 1  2 1");
  await desk.stroke([2, 4]);
  await desk.expectLevel("1  3 4 2 2 0 0  2 1 3 1  2 4 1 1");
  await desk.choose("Beans");
  await desk.stroke([2, 4], [3, 4]);
  await desk.expectLevel("1  3 4 2 2 0 0  2 1 3 1  3 4 1 1");
  await desk.stroke([1, 1]);
  await desk.expectLevel("1  3 4 2 1 0 0  2 1 3 1  3 4");
  await desk.choose("Snake");
  await desk.stroke([2, 2], [1, 2], [1, 4], [1, 3]);
  await desk.expectLevel("1  3 4 3 1 0 0  2 2 1 2 1 3  3 4");
  await desk.choose("Find in text");
  await desk.stroke([3, 4]);
  await desk.expectLog("reveal 6");
});

test("a stroke shows while it is made, and Escape drops it", async () => {
  await using desk = await open(`1\n${small}`);
  await desk.choose("Snake");
  await desk.hover([1, 1]);
  await desk.page.mouse.down();
  await desk.hover([1, 4]);
  await desk.expectCount(".preview .chevron", 3);
  await desk.press("Escape");
  await desk.expectCount(".preview", 0);
  await desk.page.mouse.up();
  await desk.expectSaved(`1\n${small}`);
});

test("the keyboard alone draws, replays and goes to a line", async () => {
  await using desk = await open(`1\n${small}`);
  await desk.press("ArrowUp", "Space", "ArrowRight", "Space", "ArrowRight", "Shift+ArrowRight");
  await desk.press("b", "ArrowDown", "ArrowDown", "Space");
  await desk.expectLevel("1  3 4 2 2 0 4  2 1 3 1  2 4 3 4  1 1 1 2 1 3 1 4");
  await desk.see("#answer", "4 steps");
  await desk.press("p");
  await desk.see("#step", "Step 4 of 4");
  await desk.press("Enter");
  await desk.expectLog("reveal 6");
});

test("a burst of gestures, undos, redos and tool keys ends in exactly the expected text", async () => {
  await using desk = await open(`2\n${small}${corridor}`);
  await desk.press("ArrowUp", "Space", "ArrowRight", "Space", "ArrowRight", "Space", "ArrowRight", "Space");
  await desk.press("ArrowDown", "ArrowDown", "Space", undo, undo, undo, undo, undo, "k", "b", redo, "Control+Shift+z");
  await desk.press("Space", "ArrowLeft", "Space", undo, "w", "Space", undo, redo, "s", "w");
  await desk.expectSaved(`2\n3 4 2 2 0 3\n2 1\n3 1\n2 4\n3 4\n1 1\n1 2\n3 3\n${corridor}`);
});

test("a gesture on an outdated board is refused", async () => {
  await using desk = await open(`1\n${small}`);
  desk.beforeRequest = (method) => method === "snakels/edit" && desk.type("2 4", "2 3");
  await desk.stroke([1, 1]);
  await desk.see(".refusal", "The text changed first");
  await desk.see("#answer", "2 steps");
  await desk.expectLevel("1  3 4 2 1 0 0  2 1 3 1  2 3");
});

test("the size fields take what is entered, count every click, and lead back to the grid", async () => {
  await using desk = await open(`1\n${small}`);
  const sized = (size: string) => `1\n${small.replace("3 4", size)}`;
  await desk.find("#height").selectText();
  await desk.press("9", "Escape");
  await desk.see("#grid:focus");
  await desk.find("#height").selectText();
  await desk.press("1", "5", "Tab", "1");
  // A new board comes while the second number is half typed.
  await desk.type("2 4", "2 3");
  await desk.see("#answer", "2 steps");
  await desk.run("undo");
  await desk.see("#answer", "3 steps");
  await desk.press("5", "Enter");
  await desk.see("#grid:focus");
  await desk.expectLevel(sized("15 15"));

  const box = await desk.find("#width").boundingBox();
  assert.ok(box);
  for (let i = 0; i < 5; i++) await desk.page.mouse.click(box.x + box.width - 10, box.y + box.height * 0.35);
  await desk.expectSaved(sized("15 20"));
  await desk.press(undo, undo);
  await desk.expectSaved(sized("15 18"));
  await desk.expectValue("#width", "18");
});

test("a height and a width that are typed together are one gesture", async () => {
  await using desk = await open(`1\n${small}`);
  await desk.find("#height").selectText();
  await desk.press("2", "Tab", "9", "Enter");
  await desk.see(".refusal", "2×9");
  await desk.expectSaved(`1\n${small}`);
  await desk.expectValue("#width", "4");

  await desk.find("#width").fill("7");
  await desk.find("#height").fill("6");
  await desk.press("Enter");
  await desk.expectSaved(`1\n${small.replace("3 4", "6 7")}`);
  await desk.press(undo);
  await desk.expectSaved(`1\n${small}`);
});

test("the server refuses a size past its limit, and the fields one that is no whole number", async () => {
  await using desk = await open(`1\n${small}`);
  const refusals = { "101": "sides are from 1 to 100", "2.5": "whole numbers", "0": "sides are", "": "whole numbers" };
  for (const [height, refusal] of Object.entries(refusals)) {
    await desk.find("#height").fill(height);
    await desk.press("Enter");
    await desk.see(".refusal", refusal);
    await desk.expectSaved(`1\n${small}`);
    await desk.expectValue("#height", "3");
  }
});

test("a press under which the grid moves paints nothing", async () => {
  await using desk = await open(sample);
  await desk.find("#height").selectText();
  await desk.press("1", "5");
  await desk.hover([8, 9]);
  await desk.page.mouse.down();
  await desk.expectCount("#numbers .of-row", 15);
  await desk.hover([12, 8]);
  await desk.page.mouse.up();
  await desk.expectSaved(sample.replace("8 9", "15 9"));
});

test("a stroke belongs to the device that began it", async () => {
  await using desk = await open(`1\n${small}`);
  await desk.press("ArrowUp");
  await desk.page.keyboard.down("Shift");
  await desk.press("ArrowRight");
  await desk.see(".preview");
  await desk.hover([3, 3]);
  await desk.hover([3, 4]);
  await desk.page.keyboard.up("Shift");
  await desk.expectSaved("1\n3 4 2 1 0 2\n2 1\n3 1\n2 4\n1 1\n1 2\n");

  await desk.page.mouse.down();
  await desk.press("ArrowLeft", "Shift+ArrowLeft", "Space");
  await desk.expectSaved("1\n3 4 2 1 0 2\n2 1\n3 1\n2 4\n1 1\n1 2\n");
  await desk.page.mouse.up();
  await desk.expectSaved("1\n3 4 2 1 0 3\n2 1\n3 1\n2 4\n1 1\n1 2\n3 4\n");
});

test("a gesture that loses something says so, and that undo brings it back", async () => {
  await using desk = await open(sample);
  await desk.choose("Snake");
  await desk.stroke([1, 1]);
  await desk.see("#notice", /one cell long.*Undo/);
  await desk.find("#height").fill("4");
  await desk.press("Enter");
  await desk.see("#notice", /3 walls fell off.*Undo/);
  await desk.press(undo, undo);
  await desk.expectSaved(sample);
  await desk.expectCount("#notice:empty", 1);
});

test("a refusal outlasts the pointer, but not its case or its route", async () => {
  await using desk = await open(`2\n${small}2 2 4 1 0 0\n1 1\n1 2\n2 2\n2 1\n2 1\n`);
  await desk.stroke([2, 1]);
  await desk.see(".refusal", "2 1 is under the snake");
  await desk.hover([1, 1]);
  await desk.see("#status", "Row 1, column 1");
  await desk.see(".refusal", "2 1");
  await desk.goToLine(7);
  await desk.see("#answer", "No solution");
  await desk.expectCount(".refusal", 0);

  await desk.stroke([1, 1]);
  await desk.see(".refusal", "1 1");
  await desk.configure({ tail: "frees" });
  await desk.see("#answer", "1 step");
  await desk.expectCount(".refusal", 0);
});

test("a refusal outlasts the coming of the answer", async () => {
  await using desk = await open(`1\n${small}`);
  desk.isSolving = true;
  await desk.type("2 4", "2 3");
  await desk.see("#answer.solving");
  await desk.press("Space");
  await desk.see(".refusal", "2 1 is under the snake");
  desk.isSolving = false;
  await desk.goToLine(1);
  await desk.see("#answer", "2 steps");
  await desk.see(".refusal", "2 1 is under the snake");
});

test("the grid keeps its keys after a click on a tool or on blank space", async () => {
  await using desk = await open(`1\n${small}`);
  await desk.click("Beans");
  await desk.press("ArrowRight", "Space");
  await desk.page.mouse.click(3, 400);
  await desk.press("ArrowRight", "Space");
  await desk.find("#answer").click();
  await desk.press("ArrowUp", "Space");
  await desk.expectLevel("1  3 4 2 4 0 0  2 1 3 1  2 4 2 2 2 3 1 3");
});

test("the keys go back to the grid after the menu of transforms", async () => {
  await using desk = await open(`1\n${small}`);
  desk.choice = "Insert a row above";
  await desk.find("#transform").press("Enter");
  await desk.see("#message", "click a cell");
  await desk.press("ArrowUp", "Space");
  await desk.expectLevel("1  4 4 2 1 0 0  3 1 4 1  3 4");
});

test("keys work on a Cyrillic layout", async () => {
  await using desk = await open(`2\n${small}${corridor}`);
  const press = (key: string, code: string, ctrlKey = false) =>
    desk.find("#grid").dispatchEvent("keydown", { key, code, ctrlKey });
  await press("ъ", "BracketRight");
  await press("и", "KeyB");
  await desk.press("ArrowRight", "Space", "ArrowRight", "Space");
  await press("я", "KeyZ", true);
  await desk.expectSaved(`2\n${small}1 5 1 2 0 0\n1 1\n1 5\n1 2\n`);
});

test("punctuation that is typed with Option or AltGr works, and a letter with Alt is left to the host", async () => {
  await using desk = await open(`3\n${small}${small}${corridor}`);
  const press = (event: object) => desk.find("#grid").dispatchEvent("keydown", event);
  await press({ key: "]", code: "Digit6", altKey: true });
  await press({ key: "]", code: "Digit9", altKey: true, ctrlKey: true });
  await press({ key: "[", code: "BracketLeft", ctrlKey: true });
  await press({ key: "a", code: "KeyA", altKey: true });
  await desk.expectSaved(`3\n${small}${small}${corridor}`);
  await desk.see("#case", "Case 3");
});

test("a transform is one undo step, and one that needs a cell says so", async () => {
  const text = `2\n${small}${corridor}`;
  await using desk = await open(text);
  await desk.transform("Rotate clockwise");
  await desk.expectLevel(`2  4 3 2 1 0 0  1 2 1 1  4 2  ${corridor}`);
  await desk.press(undo);

  await desk.transform("Insert a column to the left");
  await desk.see("#message", "Insert a column to the left: click a cell");
  await desk.stroke([1, 3]);
  await desk.expectLevel(`2  3 5 2 1 0 0  2 1 3 1  2 5  ${corridor}`);
  await desk.press(undo);
  await desk.transform("Delete the row");
  await desk.press("Escape");
  await desk.expectSaved(text);
  await desk.expectCount("#message:empty", 1);

  await desk.transform("Copy out as a file");
  await desk.expectLog(`copy 1\n${small}`);
});
