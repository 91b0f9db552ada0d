// Large boards and small panels.

import assert from "node:assert/strict";
import { test } from "node:test";
import type { Locator } from "playwright-core";
import { eventually, example, small } from "./common";
import type { Desk } from "./desk";
import { open } from "./suite";

const large = "1\n100 100 2 3 0 0\n60 60\n60 61\n10 10\n10 12\n11 10\n";

/** A shape may be drawn afresh between finding it and measuring it. */
async function boxOf(locator: Locator) {
  let box = await locator.boundingBox();
  await eventually(async () => assert.ok((box ??= await locator.boundingBox())));
  assert.ok(box);
  return { ...box, right: box.x + box.width, bottom: box.y + box.height };
}

/** Waits for the middle of something to be neither scrolled away nor covered. */
function expectInView(desk: Desk, selector: string): Promise<void> {
  return eventually(async () => {
    const isInView = await desk.find(selector).evaluate((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      const root = element.getRootNode() as ShadowRoot;
      return (element.closest("#grid") ?? element).contains(root.elementFromPoint(x + width / 2, y + height / 2));
    });
    assert.ok(isInView, selector);
  });
}

function scrollOf(desk: Desk): Promise<{ left: number; top: number }> {
  return desk.find("#viewport").evaluate(({ scrollLeft, scrollTop }) => ({ left: scrollLeft, top: scrollTop }));
}

test("a large board opens centred on the snake, and undo leaves its scroll alone", async () => {
  await using desk = await open(large);
  const [head, frame] = [await boxOf(desk.find(".head")), await boxOf(desk.find("#viewport"))];
  assert.ok(
    Math.abs(head.x - (frame.x + frame.right) / 2) < 30 && Math.abs(head.y - (frame.y + frame.bottom) / 2) < 30,
  );

  await desk.find("#grid").blur();
  await desk.goToLine(5);
  await eventually(async () => assert.ok((await scrollOf(desk)).top < 200));
  await desk.find("#viewport").evaluate((viewport) => viewport.scrollTo(1500, 1600));
  await desk.page.mouse.click(head.x, head.y);
  await desk.expectCount("#ground .walls:not([d=''])", 1);
  await desk.press("Control+z");
  await desk.expectCount("#ground .walls:not([d=''])", 0);
  assert.deepEqual(await scrollOf(desk), { left: 1500, top: 1600 });
});

test("a large board stays on the user's cell through a resize and through Fit", async () => {
  await using desk = await open(large);
  await desk.page.setViewportSize({ width: 380, height: 560 });
  await desk.press("f");
  await desk.expectCount("#sheet.tiny", 1);
  await desk.press("f");
  await desk.expectCount("#sheet.scrolls", 1);
  await expectInView(desk, ".head");
});

test("a drag past the edge paints no unseen cell", async () => {
  await using desk = await open(large);
  const frame = await boxOf(desk.find("#viewport"));
  const x = frame.x + 60;
  await desk.page.mouse.move(x, frame.bottom - 60);
  await desk.page.mouse.down();
  await desk.page.mouse.move(x, frame.bottom + 120);
  await desk.page.mouse.up();
  await desk.expectCount("#ground .walls:not([d=''])", 1);
  const walls = await boxOf(desk.find("#ground .walls:not([d=''])"));
  assert.ok(walls.height > 40, "the stroke goes on to the edge");
  assert.ok(walls.bottom < frame.bottom + walls.width, "its last cell is in view");
});

test("the snake is in view after a game or a replay, and so is a cell that Space clicks", async () => {
  await using desk = await open("1\n100 100 1 1 0 0\n60 60\n10 60\n");
  await desk.see("#answer", "50 steps");
  await desk.press("Shift+P");
  await desk.paste("U".repeat(40));
  await desk.see("#answer", "Step 40");
  await desk.press("Escape");
  await desk.see("#answer", "50 steps");
  await expectInView(desk, ".head");

  await desk.press(...".".repeat(30).split(""));
  await desk.see("#step", "Step 30");
  await desk.press("Escape");
  await desk.see("#step", "Step 0");
  await expectInView(desk, ".head");

  await desk.press("ArrowLeft");
  await desk.find("#viewport").evaluate((viewport) => viewport.scrollTo(0, 0));
  await desk.press("Space");
  await expectInView(desk, "#ground .walls:not([d=''])");
});

test("in a narrow, low panel a refused click or move is read without scrolling", async () => {
  await using desk = await open(`1\n${small}`, { viewport: { width: 220, height: 380 } });
  await desk.press("Space");
  await desk.see(".refusal", "2 1");
  await expectInView(desk, ".refusal");
  await desk.press("Shift+P", "ArrowLeft");
  await desk.see("#message.refused", "leave the board");
  await expectInView(desk, "#message");
});

test("fitted, no bean hides another", async () => {
  await using desk = await open(large);
  await desk.click("Fit");
  await desk.expectCount("#sheet.tiny", 1);
  const beans = await Promise.all((await desk.find("#level .bean circle").all()).map(boxOf));
  assert.equal(beans.length, 3);
  for (const [i, a] of beans.entries()) {
    for (const b of beans.slice(i + 1))
      assert.ok(a.right <= b.x || b.right <= a.x || a.bottom <= b.y || b.bottom <= a.y);
  }
});

test("at 220 pixels every control and the whole reason for -1 can be reached", async () => {
  await using desk = await open(example("no-solution.snake"), { viewport: { width: 220, height: 500 } });
  await desk.press("]", "]");
  await desk.see("#case", "Case 3");
  await desk.find(".problem.blame").waitFor();
  // Found and measured in one go, since a new board replaces the problems' buttons.
  const cutOff = await desk.find("main").evaluate((main) => {
    const controls = [...main.querySelectorAll("button, #size input, #slider")].filter((c) => c.checkVisibility());
    const isWhole = (element: Element) => {
      element.scrollIntoView({ block: "center" });
      const { left, right, top, bottom } = element.getBoundingClientRect();
      const isAt = (y: number) =>
        element.contains((element.getRootNode() as ShadowRoot).elementFromPoint((left + right) / 2, y));
      return scrollX === 0 && right <= innerWidth && right - left > 20 && isAt(top + 1) && isAt(bottom - 1);
    };
    return controls.filter((control) => !isWhole(control)).map((control) => control.outerHTML);
  });
  assert.deepEqual(cutOff, []);
});
