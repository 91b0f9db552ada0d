// What matters in a level, and making a puzzle of it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, example, sample, small } from "./common";
import { open } from "./suite";

/** Bean 1 is on the way to bean 2, so it does nothing as its key. */
const idleKey = "2 5 1 2 1 0\n1 1\n1 3\n1 5\n1 2\n";

test("the facts follow edits and undo, fade the idle walls, and do not move the grid", async () => {
  await using desk = await open(sample);
  const idleWalls = (...centres: string[]) =>
    eventually(async () => {
      const path = await desk.find("#ground .idle").getAttribute("d");
      assert.deepEqual([...new Set(path?.match(/(?<=M)\d+ \d+/g))].sort(), centres);
    });
  await desk.see("#facts", "108 routes · body +4 · greedy solves it · 4 idle walls");
  await desk.see(".advice", "108");
  await idleWalls("160 128", "192 128", "192 160", "224 160");
  await desk.expectCount("#level .idle, .link.idle", 0);
  const top = async () => (await desk.find("#stage").boundingBox())?.y;
  const before = await top();

  await desk.type("4 2", "4 x");
  await desk.expectCount("#facts:empty", 1);
  await idleWalls();
  assert.equal(await top(), before);
  await desk.run("undo");
  await desk.stroke([8, 9]);
  await desk.see("#facts", "5 idle walls");
});

test("an idle key is faded, but not in play", async () => {
  await using desk = await open(`1\n${idleKey}`);
  await desk.expectCount("#level .padlock.idle, #level .key.idle, .link.idle", 3);
  await desk.choose("Play");
  await desk.expectCount("#level .padlock, #level .key, .link", 3);
  await desk.expectCount(".idle:not([d='']), .advice, #facts:visible", 0);
});

test("a player's board asks for no facts", async () => {
  await using desk = await open(sample, { playOnly: true });
  const asked: unknown[] = [];
  desk.beforeRequest = (method, params) => method === "snakels/board" && asked.push(params.facts);
  await desk.goToLine(1);
  await eventually(() => assert.equal(asked[0], false));
});

test("All cases marks the tight ones", async () => {
  await using desk = await open(example("puzzles.snake"));
  await desk.press("a", "c");
  await desk.expectCount(".tile", 11);
  await desk.expectCount(".tile .tight", 10);
  await desk.expectCount(".tile[aria-current=true] .tight", 0);
});

test("a puzzle is made of a case, with a note, as one undo step", async () => {
  const text = `2\n${small}${sample.replace(/^1\n/, "")}`;
  await using desk = await open(text);
  await desk.press("]");
  await desk.transform("Make a puzzle of this case");
  await desk.see("#facts", /^tight/i);
  await desk.see("#notice:not(:empty)");
  assert.ok(desk.text.startsWith(`2\n${small}8 9`));
  await desk.press("Control+z");
  await desk.expectSaved(text);
});

test("a slow edit shows its progress, and Escape or Cancel leaves the text and the keys as they were", async () => {
  await using desk = await open(`1\n${small}`);
  for (const cancel of [() => desk.press("Escape"), () => desk.click("Cancel")]) {
    desk.progress = "Turning: 1";
    await desk.transform("Rotate clockwise");
    await desk.see("#progress", "Turning: 1");
    desk.progress = "Turning: 2";
    await desk.see("#progress", "Turning: 2");
    await desk.press("a");
    await cancel();
    desk.progress = undefined; // too late
    await desk.see("#notice", "Cancelled");
    await desk.see("#grid:focus");
    await desk.expectSaved(`1\n${small}`);
  }
});

test("a slow edit is refused if the text changes under it", async () => {
  await using desk = await open(`1\n${small}`);
  desk.progress = "Turning";
  await desk.transform("Rotate clockwise");
  await desk.see("#progress", "Turning");
  await desk.type("2 4", "2 3");
  await desk.see(".refusal", "The text changed first");
  await desk.expectSaved(`1\n${small.replace("2 4", "2 3")}`);
});
