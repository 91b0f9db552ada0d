// What-if maps, play mode, transforms and the route.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { eventually, sample, small, type Window } from "./window";
import { Workbench } from "./workbench";

let workbench: Workbench;
before(async () => (workbench = await Workbench.start()));
after(() => workbench.stop());

const corridor = "1 5 1 1 0 0\n1 1\n1 5\n";

function outcomeAt(window: Window, row: number, col: number) {
  return window.board.locator(`.outcome[transform^="translate(${col} ${row})"]`);
}

async function transform(window: Window, title: string): Promise<void> {
  await window.press("t");
  await window.page.getByPlaceholder("Transform this case").waitFor();
  await window.pick(title);
}

test("the map places a bean for a chosen answer, and hints play that level to its end", async () => {
  await using window = await workbench.openBoard(sample);
  await window.board.getByRole("switch", { name: "What if" }).click();
  await window.chooseTool("Beans");
  await window.stroke([2, 6]);
  await window.see("#best", "Longest: bean 2");
  const wanted = await window.board.locator(".outcome.shorter", { hasText: /^11$/ }).first().getAttribute("transform");
  const [col = 0, row = 0] = wanted?.match(/\d+/g)?.map(Number) ?? [];
  await window.stroke([row, col]);
  await window.lens("11 steps").waitFor();
  const designed = sample.replace("2 6\n", `${row} ${col}\n`);
  await window.expectSaved(designed);

  await window.clickOnBoard("Play");
  await window.see("#answer", "Step 0");
  await window.expectCount(".outcome, .route path", 0);
  for (let left = 11; left > 0; left--) {
    await window.press("?");
    await window.see("#message", new RegExp(`^${left} steps? left`));
    const way = /(up|down|left|right)$/.exec(await window.board.locator("#message").innerText())?.[1] ?? "";
    await window.press(`Arrow${way.charAt(0).toUpperCase()}${way.slice(1)}`);
  }
  await window.see("#answer", "Finished");
  await window.see("#message", /^11 steps/);
  await window.expectCount("#level .bean", 0);
  await window.expectLevel(designed);
});

test("the wall map follows edits, names the longest change and shows what solves a level", async () => {
  await using window = await workbench.openBoard(`2\n${small}${corridor}`);
  await window.press("i");
  await window.expectCount(".outcome", 9);
  await window.see("#best", /Longest.*5 steps/);
  await outcomeAt(window, 2, 2).and(window.board.locator(".longer:has(path)")).getByText("5").waitFor();
  await outcomeAt(window, 1, 1).and(window.board.locator(".same")).getByText("3").waitFor();
  await window.press("ArrowRight");
  await window.see("#status", "5 steps (+2)");
  await window.press("Space");
  await outcomeAt(window, 2, 2).and(window.board.locator(".shorter")).getByText("3").waitFor();
  await outcomeAt(window, 1, 1).and(window.board.locator(".unsolvable")).getByText("×").waitFor();

  await window.press("]");
  await window.expectCount(".outcome.unsolvable", 3);
  await window.press("ArrowRight", "Space");
  await outcomeAt(window, 1, 2).and(window.board.locator(".solves")).getByText("4").waitFor();

  await window.goToLine(2);
  await window.press("x");
  await window.see("#answer", "Fix");
  await window.expectCount(".outcome", 0);
});

test("a game refuses with a reason, takes back, plays a pasted route and never edits", async () => {
  await using window = await workbench.openBoard(sample);
  await window.stroke([8, 9]);
  await window.press("Shift+P", "ArrowUp");
  await window.see("#message.refused", "bean 1 is locked until 2 is eaten");
  await window.press("l", "k", "k", "k", "Backspace", "Control+z", "Space", "w", "a", "Control+y");
  await window.see("#answer", "Step 2");
  await window.stroke([8, 1]);
  await window.expectCount("#add[inert]", 1);

  await window.paste("RUURR");
  await window.see("#message.refused", /step 5/i);
  await window.see("#answer", "Step 4");
  await window.paste("RUURUURRRDDLUULLLLLDRDD");
  await window.see("#message", "23 steps; the best is 21");
  await window.press("Escape");
  await window.see("#answer", "21 steps");
  await window.expectSaved(`${sample.replace("1 8", "1 9")}8 9\n`);
});

test("a transform is one undo step, and the board stays on a case that is moved", async () => {
  const text = `2\n${small}${corridor}`;
  await using window = await workbench.openBoard(text);
  await transform(window, "Rotate clockwise");
  await window.expectLevel(`2  4 3 2 1 0 0  1 2 1 1  4 2  ${corridor}`);
  await window.board.locator("#grid:focus").waitFor();
  await window.press("Control+z");
  await window.expectLevel(text);

  await transform(window, "Insert a column to the left");
  await window.see("#hint", "click the cell");
  await window.stroke([1, 3]);
  await window.expectLevel(`2  3 5 2 1 0 0  2 1 3 1  2 5  ${corridor}`);
  await window.press("Control+z");
  await window.expectLevel(text);

  await transform(window, "Move the case down");
  await window.expectLevel(`2 ${corridor}${small}`);
  await window.see("header", /3 steps\s+Case 2 of 2/);
  await window.press("Control+z");
  await window.see("header", /3 steps\s+Case 1 of 2/);
  await window.press("Control+y");
  await window.see("header", /3 steps\s+Case 2 of 2/);

  await transform(window, "Copy out as a file");
  await window.page.locator(".tab.active", { hasText: "Untitled" }).waitFor();
  await window.expectLevel(`1 ${small}`);
  await window.page.locator(".monaco-editor.focused").waitFor();
});

test("a transform asks for its cell, also after a refusal and over the map", async () => {
  await using window = await workbench.openBoard(`1\n${small}`);
  await window.press("i", "Space");
  await window.see("main .refusal", "2 1");
  await window.expectCount(".outcome", 9);
  await transform(window, "Delete the row");
  await window.see("#hint", "Delete the row: click the cell");
  await window.board.locator("#grid:focus").waitFor();
  await window.press("ArrowUp");
  await window.see("#status", "Delete the row here? Row 1, column 1");
  await window.press("Space");
  await window.expectLevel("1  2 4 2 1 0 0  1 1 2 1  1 4");
});

test("stretches walked twice lie side by side, each step with its arrow", async () => {
  await using window = await workbench.openBoard(sample);
  await window.expectCount(".route path", 21);
  const arrows = await window.board
    .locator(".route path")
    .evaluateAll((paths) => paths.map((path) => path.getAttribute("transform")));
  assert.equal(new Set(arrows.map((arrow) => arrow?.split(" rotate")[0])).size, 21);
});

test("a long route can be read whole from the lens, copied and opened", async () => {
  await using window = await workbench.open({ "level.snake": "1\n20 20 1 3 2 0\n1 1\n20 20\n1 2\n20 1\n1 2\n2 3\n" });
  await window.lens(/^\d+ steps/).click();
  const message = window.notification("Copy Route").locator(".notification-list-item-message");
  const [, steps, route] = /(\d+) steps: ([UDLR]+)$/.exec(await message.innerText()) ?? [];
  assert.ok(Number(steps) > 90 && route?.length === Number(steps));
  await eventually(async () => {
    assert.ok(
      await message.evaluate((box) => box.scrollWidth <= box.clientWidth && box.scrollHeight <= box.clientHeight),
    );
  });
  await window.page.getByRole("button", { name: "Copy Route" }).click();
  await eventually(async () => assert.equal(await window.page.evaluate(() => navigator.clipboard.readText()), route));

  await message.waitFor({ state: "detached" });
  await window.lens(/^\d+ steps/).click();
  await window.page.getByRole("button", { name: "Open Route" }).click();
  await eventually(async () => assert.equal((await window.lines()).join(""), route));
});
