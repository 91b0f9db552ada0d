// The what-if maps.

import assert from "node:assert/strict";
import { test } from "node:test";
import { corridor, example, sample, small } from "./common";
import { open } from "./suite";

const outcome = (cell: string, effect: string) => `.outcome.${effect}[data-cell='${cell}']`;

test("the wall map marks only what changes, by how much, and follows edits", async () => {
  await using desk = await open(sample);
  await desk.choose("What if");
  await desk.see("#best", "Fewest routes: a wall at 2 3 leaves 12 routes. Longest: a wall at 1 4 gives 31 steps (+10)");
  await desk.expectCount(".outcome:is(.longer, .shorter)", 10);
  for (const tie of ["1 4", "1 5", "1 6"]) await desk.see(`.longest [data-cell='${tie}']`, "★");
  await desk.expectCount(".longest .badge", 3);
  await desk.see(".fewest [data-cell='2 3']", "◆");
  await desk.see(outcome("2 5", "shorter"), /^15$/);
  await desk.see(outcome("2 3", "fewer-routes"), /^r12$/);
  await desk.see(outcome("4 4", "more-routes"), /^r\+$/);
  assert.deepEqual(await desk.find("#legend li").allTextContents(), [
    "31steps, longer",
    "15steps, shorter",
    "r96same steps, fewer routes",
    "r+same steps, more routes",
    "◆fewest routes",
    "★longest",
  ]);
  const fill = (cell: string) =>
    desk.find(`.tint[data-cell='${cell}'] rect`).evaluate((rect) => getComputedStyle(rect).fill);
  assert.notEqual(await fill("1 4"), await fill("1 7"));
  assert.equal(await fill("1 4"), await fill("1 5"));

  await desk.hover([8, 8]);
  await desk.see("#status", "21 steps");
  await desk.stroke([1, 4]);
  await desk.see(outcome("1 4", "shorter"), "21");
  await desk.type("4 2", "4 x");
  await desk.see("#best", "errors");
  await desk.expectCount(".outcome", 0);
});

test("the map shows what solves a level, and each mode has only its own controls", async () => {
  await using desk = await open(`2\n${small}${corridor}`);
  const buttons = async () =>
    (await desk.find("#toolbar button:visible, #moves button:visible").allInnerTexts()).join();
  assert.equal(await buttons(), "Walls,Beans,Keys,Snake,Find in text,Transform…");
  await desk.press("i", "]");
  await desk.expectCount(".outcome.unsolvable", 3);
  await desk.see("#legend", /^-1no solution$/);
  assert.equal(await buttons(), "Walls,Beans");
  await desk.press("ArrowRight", "Space");
  await desk.see(outcome("1 2", "solves"), "4");
  await desk.expectCount(".outcome", 1);
  await desk.choose("Play");
  assert.equal(await buttons(), "↑,←,↓,→,Take back,Restart,Hint");
  await desk.expectCount(".outcome", 0);
});

test("the bean map moves a chosen bean to a wanted answer, and Escape lets the bean go", async () => {
  await using desk = await open(sample);
  await desk.choose("What if");
  await desk.choose("Beans");
  await desk.stroke([2, 6]);
  await desk.see("#best", "Longest: bean 2");
  await desk.hover([1, 4]);
  await desk.see("#status", "11 steps");
  await desk.stroke([1, 4]);
  await desk.see("#answer", "11 steps");
  await desk.expectSaved(sample.replace("2 6\n", "1 4\n"));
  await desk.expectCount(".chosen[data-cell='1 4']", 1);
  await desk.press("Escape");
  await desk.see("#best", "a new bean");
  await desk.expectCount(".chosen", 0);
});

test("the map follows the tail rule, also where the level's own answer stays", async () => {
  await using desk = await open("1\n5 6 4 2 0 4\n3 6\n2 6\n1 6\n1 5\n2 5\n3 4\n1 4\n4 2\n4 6\n5 4\n");
  await desk.press("i");
  await desk.press("ArrowUp", "ArrowLeft", "ArrowLeft");
  await desk.see("#status", "With a wall at 2 4: 8 steps");
  await desk.configure({ tail: "frees" });
  await desk.see("#status", "With a wall at 2 4: 6 steps");
});

test("the cells that gave up get their answers when the timeout is raised", async () => {
  const hardest = example("../internal/testkit/cases/testdata/hunted/hardest.in");
  await using desk = await open(hardest, { settings: { timeout: 0.001 } });
  await desk.press("i");
  await desk.see("#best", "No known change");
  await desk.see(outcome("1 3", "unknown"));
  await desk.configure({ timeout: 60 });
  await desk.see(outcome("1 3", "shorter"), /^\d+$/);
  await desk.hover([2, 3]);
  await desk.hover([1, 3]);
  await desk.see("#status", "(-39)");
});

test("a map that was refused once is asked for again when the timeout changes", async () => {
  await using desk = await open(sample);
  desk.beforeRequest = (method) => assert.notEqual(method, "snakels/whatIf", "not now");
  await desk.press("i");
  await desk.see("#best", "not now");
  desk.beforeRequest = undefined;
  await desk.configure({ timeout: 20 });
  await desk.see("#best", "Longest");
});

test("a finished map is asked for again when the timeout changes", async () => {
  await using desk = await open(sample);
  await desk.press("i");
  await desk.see("#best", "Longest:");
  desk.beforeRequest = (method) => assert.notEqual(method, "snakels/whatIf", "asked again");
  await desk.configure({ timeout: 20 });
  await desk.see("#best", "asked again");
});
