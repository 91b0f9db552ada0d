// Large boards and small panels.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import type { Locator } from "playwright-core";
import { eventually, example, small, type Window } from "./window";
import { Workbench } from "./workbench";

let workbench: Workbench;
before(async () => (workbench = await Workbench.start()));
after(() => workbench.stop());

const large = "1\n100 100 2 3 0 0\n60 60\n60 61\n10 10\n10 12\n11 10\n";

async function boxOf(locator: Locator) {
  const box = await locator.boundingBox();
  assert.ok(box);
  return { ...box, right: box.x + box.width, bottom: box.y + box.height };
}

/** Waits for the middle of something to be neither scrolled away nor covered. */
function expectInView(window: Window, selector: string): Promise<void> {
  return eventually(async () => {
    const isInView = await window.board.locator(selector).evaluate((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return (element.closest("#grid") ?? element).contains(document.elementFromPoint(x + width / 2, y + height / 2));
    });
    assert.ok(isInView, selector);
  });
}

function scrollOf(window: Window): Promise<{ left: number; top: number }> {
  return window.board
    .locator("#viewport")
    .evaluate(({ scrollLeft, scrollTop }) => ({ left: scrollLeft, top: scrollTop }));
}

test("a large board opens centred on the snake, and undo leaves its scroll alone", async () => {
  await using window = await workbench.openBoard(large);
  const [head, frame] = [await boxOf(window.board.locator(".head")), await boxOf(window.board.locator("#viewport"))];
  assert.ok(
    Math.abs(head.x - (frame.x + frame.right) / 2) < 30 && Math.abs(head.y - (frame.y + frame.bottom) / 2) < 30,
  );

  await window.goToLine(5);
  await eventually(async () => assert.ok((await scrollOf(window)).top < 200));
  await window.board.locator("#viewport").evaluate((viewport) => viewport.scrollTo(1500, 1600));
  await window.page.mouse.click(head.x, head.y);
  await window.expectCount("#level .walls:not([d=''])", 1);
  await window.press("Control+z");
  await window.expectCount("#level .walls[d='']", 1);
  assert.deepEqual(await scrollOf(window), { left: 1500, top: 1600 });
});

test("a drag past the edge scrolls, and paints no unseen cell", async () => {
  await using window = await workbench.openBoard(large);
  const viewport = window.board.locator("#viewport");
  const [frame, start] = [await boxOf(viewport), await scrollOf(window)];
  const x = frame.x + 60;
  await window.page.mouse.move(x, frame.bottom - 60);
  await window.page.mouse.down();
  await window.page.mouse.move(x, frame.bottom + 120);
  await eventually(async () => assert.ok((await scrollOf(window)).top > start.top + 40));
  await window.page.mouse.up();
  await window.expectCount("#level .walls:not([d=''])", 1);
  const walls = await boxOf(window.board.locator("#level .walls"));
  assert.ok(walls.height > 80, "the stroke goes on while the board scrolls");
  assert.ok(walls.bottom < frame.bottom + walls.width, "its last cell is in view");
});

test("the snake is in view after a game or a replay, and so is a cell that Space clicks", async () => {
  await using window = await workbench.openBoard("1\n100 100 1 1 0 0\n60 60\n10 60\n");
  await window.see("#answer", "50 steps");
  await window.press("Shift+P");
  await window.paste("U".repeat(40));
  await window.see("#answer", "Step 40");
  await window.press("Escape");
  await window.see("#answer", "50 steps");
  await expectInView(window, ".head");

  await window.press(...".".repeat(30).split(""));
  await window.see("#step", "Step 30");
  await window.press("Escape");
  await window.see("#step", "Step 0");
  await expectInView(window, ".head");

  await window.press("ArrowLeft");
  await window.board.locator("#viewport").evaluate((viewport) => viewport.scrollTo(0, 0));
  await window.press("Space");
  await expectInView(window, "#level .walls:not([d=''])");
});

test("in a narrow, low panel a refused click or move is read without scrolling", async () => {
  await using window = await workbench.openBoard(`1\n${small}`);
  await window.page.setViewportSize({ width: 790, height: 480 });
  await eventually(async () => assert.ok((await window.board.locator("body").evaluate(() => innerWidth)) <= 222));
  await window.press("Space");
  await window.see("main .refusal", "2 1");
  await expectInView(window, "main .refusal");
  await window.press("Shift+P", "ArrowLeft");
  await window.see("#message.refused", "leave the board");
  await expectInView(window, "#message");
});

test("fitted, no bean hides another", async () => {
  await using window = await workbench.openBoard(large);
  await window.clickOnBoard("Fit");
  await window.expectCount("#sheet.overview", 1);
  const beans = await Promise.all((await window.board.locator("#level .bean circle").all()).map(boxOf));
  assert.equal(beans.length, 3);
  for (const [i, a] of beans.entries()) {
    for (const b of beans.slice(i + 1))
      assert.ok(a.right <= b.x || b.right <= a.x || a.bottom <= b.y || b.bottom <= a.y);
  }
});

test("at 220 pixels every control and the whole reason for -1 can be reached", async () => {
  await using window = await workbench.openBoard(example("no-solution.snake"));
  await window.run("View: Toggle Primary Side Bar Visibility");
  const width = () => window.board.locator("body").evaluate(() => innerWidth);
  await window.page.setViewportSize({ width: 490, height: 600 });
  await eventually(async () => assert.ok((await width()) <= 222));
  await window.press("]", "]");
  await window.see("#case", "Case 3");
  await window.board.locator(".note.blame-badge").waitFor();
  for (const control of await window.board.locator("main :is(label, button, #size input, #slider):visible").all()) {
    const isWhole = await control.evaluate((element) => {
      element.scrollIntoView({ block: "center" });
      const { left, right, top, bottom } = element.getBoundingClientRect();
      const isAt = (x: number, y: number) => element.contains(document.elementFromPoint(x, y));
      const middle = (left + right) / 2;
      return (
        scrollX === 0 && right <= innerWidth && right - left > 20 && isAt(middle, top + 1) && isAt(middle, bottom - 1)
      );
    });
    assert.ok(isWhole, await control.evaluate((element) => element.outerHTML));
  }
});

test("a refusal outlasts the pointer, and after a tool is clicked the arrows move on the grid", async () => {
  await using window = await workbench.openBoard(`1\n${small}`);
  await window.stroke([2, 1]);
  await window.see("main .refusal", "2 1");
  await window.board.locator("#grid").hover({ position: { x: 5, y: 5 } });
  await window.see("#status", "Row 1, column 1");
  await window.see("main .refusal", "2 1");

  await window.chooseTool("Beans");
  await window.board.locator("#grid:focus").waitFor();
  await window.board.locator("#grid").hover({ position: { x: 5, y: 5 } });
  await window.press("ArrowRight", "Space");
  await window.expectLevel("1  3 4 2 2 0 0  2 1 3 1  2 4 1 2");
});
