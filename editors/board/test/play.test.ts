// Playing a level, and replaying its route.

import assert from "node:assert/strict";
import { test } from "node:test";
import { corridor, eventually, example, recrossing, sample, small } from "./common";
import { open } from "./suite";

test("the replay steps both ways, unlocks, plays to its end and outlasts an edit that keeps the route", async () => {
  await using desk = await open(sample);
  await desk.expectCount("#level .padlock, #level .key, .link", 3);
  const arrows = await desk
    .find(".route .arrowhead")
    .evaluateAll((all) => all.map((arrow) => arrow.getAttribute("transform")));
  assert.equal(new Set(arrows.map((arrow) => arrow?.split(" rotate")[0])).size, 21, "each step has a place of its own");
  await desk.press(".", ".", ".");
  await desk.click("Step back");
  await desk.see("#step", "Step 2 of 21");
  await desk.expectCount(".route .arrowhead", 19);

  await desk.find("#slider").fill("18");
  await desk.click("Replay");
  await desk.see(".head[data-cell='4 2']");
  await desk.expectCount("#level .bean", 0);
  await desk.find("#slider").press("ArrowLeft");
  await desk.expectCount("#level .bean .disc", 1);
  await desk.expectCount("#level .padlock, .link", 0);

  await desk.type("8 9", "9 9");
  await desk.expectCount("#numbers .of-row", 9);
  await desk.see("#step", "Step 20 of 21");
  await desk.see(".head[data-cell='3 2']");
  await desk.stroke([8, 9]);
  await desk.see(".head[data-cell='5 2']");
});

test("only the leg to the next bean is at full strength, and it lies over the body", async () => {
  await using desk = await open(recrossing);
  // The beans are eaten at steps 16, 18, 24, 35 and 39.
  for (const [step, leg] of [
    [0, 16],
    [15, 1],
    [16, 2],
    [18, 6],
    [36, 3],
    [39, 0],
  ] as const) {
    await desk.find("#slider").fill(String(step));
    await desk.expectCount(".route .arrowhead", 39 - step);
    await desk.expectCount(".body ~ .leg .arrowhead", leg);
  }
  const opacity = (selector: string) => desk.find(selector).evaluate((shape) => +getComputedStyle(shape).opacity);
  assert.equal(await opacity(".leg"), 1);
  assert.ok((await opacity(".later")) < 0.5);
});

test("a screen reader is told of the head, what is round it, and the beans with their locks", async () => {
  await using desk = await open("1\n3 4 2 2 1 1\n2 1\n3 1\n2 2\n1 2\n2 1\n1 3\n", { playOnly: true });
  const expectTold = (...paragraphs: string[]) =>
    eventually(async () => assert.deepEqual(await desk.find("[aria-live=polite] p").allTextContents(), paragraphs));
  await expectTold(
    "Head at row 2, column 1. Up: floor. Down: tail. Left: edge. Right: bean 1, locked by 2.",
    "Row 2, column 2: bean 1, locked by 2. Row 1, column 2: bean 2.",
  );
  assert.equal(await desk.find("#grid").ariaSnapshot(), '- application "Board, 3 by 4"');
  await desk.press("k", "l");
  await expectTold(
    "Head at row 1, column 2. Up: edge. Down: bean 1. Left: tail. Right: wall.",
    "Row 2, column 2: bean 1.",
  );
  assert.match(await desk.find("#stage").ariaSnapshot(), /Head at row 1, column 2/);
});

test("the keys go back to the grid after a game's buttons", async () => {
  await using desk = await open(`1\n${small}`);
  await desk.choose("Play");
  for (const button of ["Right", "Restart", "Take back", "Hint"]) {
    await desk.click(button);
    await desk.see("#grid:focus");
  }
  await desk.press("Space", "Enter", "ArrowRight");
  await desk.see(".head[data-cell='2 3']");
});

test("a game refuses with a reason, takes back, plays a pasted route and never edits", async () => {
  await using desk = await open(sample);
  await desk.stroke([8, 9]);
  await desk.press("Shift+P", "ArrowUp");
  await desk.see(".refused", "bean 1 is locked until 2 is eaten");
  await desk.expectCount(".route .arrowhead", 0);
  await desk.press("l", "k", "k", "k", "Backspace", "Control+z", "Space", "w", "a", "Control+y");
  await desk.stroke([8, 1]);
  await desk.paste("42");
  await desk.see(".refusal", "'4' is no move (character 1)");
  await desk.see("#answer", "Step 2");

  await desk.paste("RUURR");
  await desk.see(".refused", /step 5/);
  await desk.see("#answer", "Step 4");
  await desk.paste("RUURUURRRDDLUULLLLLDRDD");
  await desk.see("#message", "23 steps; the best is 21");
  await desk.press("Escape");
  await desk.see("#answer", "21 steps");
  await desk.expectSaved(`${sample.replace("1 8", "1 9")}8 9\n`);
});

test("a refused move outlasts the coming of the answer", async () => {
  await using desk = await open(`1\n${small}`);
  desk.isSolving = true;
  await desk.type("2 4", "2 3");
  await desk.see("#answer.solving");
  await desk.press("Shift+P", "ArrowLeft");
  await desk.see(".refused", "leave the board");
  desk.isSolving = false;
  await desk.goToLine(1);
  await desk.see("#answer.solved");
  await desk.expectSaved(`1\n${small.replace("2 4", "2 3")}`);
  await desk.see(".refused", "leave the board");
});

test("hints lead to the best route", async () => {
  await using desk = await open(`1\n${small}`);
  await desk.choose("Play");
  for (const left of ["3 steps", "2 steps", "1 step"]) {
    await desk.click("Hint");
    await desk.see("#message", `${left} left at best; go right`);
    await desk.click("Right");
  }
  await desk.see("#message", "3 steps; that is the best");
  await desk.click("Restart");
  await desk.see("#answer", "Step 0");
});

test("Take back undoes a restart, once, and a reload keeps the moves", async () => {
  await using desk = await open(`2\n${corridor}${small}`, { playOnly: true });
  await desk.press("]", "k", "l", "r", "r");
  await desk.see("#answer", "Step 0");
  await desk.press("l", "u", "u");
  await desk.see(".head[data-cell='1 2']");
  await desk.press("l");
  await desk.see("#answer", "Step 3");
  await desk.reload();
  await desk.see(".head[data-cell='1 3']");

  await desk.click("Restart");
  await desk.see("#answer", "Step 0");
  await desk.reload();
  await desk.click("Take back");
  await desk.see("#answer", "Step 3");
  await desk.press("u", "u", "u", "u", "l");
  await desk.see(".head[data-cell='2 2']");
  await desk.press("r", "[", "u", "h");
  await desk.see(".refused", "leave the board");
  await desk.see(".head[data-cell='1 1']");
});

test("a player sees none of the author's warnings", async () => {
  await using desk = await open("1\n30 30 1 1 0 0\n1 1\n1 5\n");
  await desk.see(".problem.warning");
  await desk.choose("Play");
  await desk.expectCount(".warning:has(*:not([d='']))", 0);
});

test("after the editor's own undo a game is replayed or ends, and says why", async () => {
  await using desk = await open(`2\n${small.replace("0 0", "0 1")}2 3\n${corridor}`);
  await desk.press("]", "ArrowRight", "Space", "[", "ArrowRight", "ArrowRight", "Space", "Shift+P", "l", "l");
  await desk.see("#answer", "Step 2");
  await desk.run("undo");
  await desk.see("#notice", "The text changed, so your game ends at step 1.");
  await desk.see(".refused", "2 3 is a wall");
  await desk.run("undo");
  await desk.see("#notice", "The board went to case 2, so that game is over.");
});

test("a game follows the tail rule, and outlasts an error that is being typed", async () => {
  await using desk = await open("1\n2 3 4 1 0 0\n1 1\n1 2\n2 2\n2 1\n2 3\n", { settings: { tail: "frees" } });
  await desk.press("Shift+P", "j");
  await desk.see("#answer", "Step 1");
  await desk.type("2 3", "2 ");
  await desk.see("#message", "waits until the errors are fixed");
  await desk.run("undo");
  await desk.see("#notice", "your moves were played again");
  await desk.configure({ tail: "blocks" });
  await desk.see("#notice", "The tail rule changed, so your game ends at step 0.");
});

test("a case with errors is not offered for play", async () => {
  await using desk = await open(example("mistakes.snake"));
  assert.ok(await desk.find("#play").isDisabled());
  await desk.press("Shift+P");
  await desk.see(".refusal", "Fix the errors");
  await desk.see("#draw[aria-pressed=true]");
});

test("with no editor the board only plays, by swipes too, and gives no answer away", async () => {
  const phone = { playOnly: true, viewport: { width: 390, height: 700 }, hasTouch: true, isMobile: true };
  await using desk = await open(`2\n${small}1 3 1 1 0 1\n1 1\n1 3\n1 2\n`, phone);
  await desk.press("Escape", "Shift+P", "c", "i");
  await desk.stroke([1, 1], [1, 3]);
  await desk.see("#answer", "Step 1");
  await desk.expectCount(".arrowhead, .chip, #modes:visible, #add:visible", 0);
  await desk.find("#right").tap();
  await desk.find("#right").tap();
  await desk.expectLog("won 1");
  await desk.press("]");
  await desk.see("#case", "Level 2 of 2");
  await desk.see("#message", "This level has no solution.");
  await desk.press("l");
  await desk.see("#message.refused", "wall");
  await desk.press("r"); // the server's word on the start does not take its place
  await desk.see("#message", "This level has no solution.");
});

test("with no editor the board speaks of levels, and not of pasting or drawing", async () => {
  await using desk = await open(`2\n${small}${corridor}`, { playOnly: true });
  await desk.see("#hint", "swiping");
  assert.doesNotMatch(await desk.find("#board").ariaSnapshot(), /case|paste|drag/i);
  await desk.expectCount("[title*=case]:visible", 0);
  await desk.press("[");
  await desk.see(".refusal", "This is the first level.");
  await desk.press("l", "]");
  await desk.see("#notice", "The board went to level 2, so that game is over.");
  await desk.press("]");
  await desk.see(".refusal", "This is the last level.");
});
