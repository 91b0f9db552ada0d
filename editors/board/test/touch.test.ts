// The board on a phone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { corridor, eventually, small } from "./common";
import type { Desk } from "./desk";
import { open } from "./suite";

type Point = { x: number; y: number };

const phone = { hasTouch: true, isMobile: true };
/** What a saved game leaves to the board, of 390×664 and of 750×340. */
const [upright, sideways] = [
  { width: 390, height: 546 },
  { width: 590, height: 340 },
];
const square = (side: number) => `1\n${side} ${side} 1 2 1 0\n2 2\n1 1\n${side} ${side}\n1 2\n`;

/** Puts down a finger for each line, one after another, moves them along together, and lifts them. */
async function touch({ page }: Desk, ...lines: [from: Point, to: Point][]): Promise<void> {
  const device = await page.context().newCDPSession(page);
  const at = (part: number) =>
    lines.map(([a, b], id) => ({ id, x: a.x + (b.x - a.x) * part, y: a.y + (b.y - a.y) * part }));
  for (const i of lines.keys()) {
    await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0).slice(0, i + 1) });
  }
  for (const part of [0.25, 0.5, 0.75, 1]) {
    await device.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(part) });
  }
  await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

async function boxOf(desk: Desk, selector: string) {
  const box = await desk.find(selector).evaluate((element) => element.getBoundingClientRect().toJSON() as DOMRect);
  return Object.assign(box, { middle: { x: box.x + box.width / 2, y: box.y + box.height / 2 } });
}

async function pinch(desk: Desk): Promise<void> {
  const { x, y } = (await boxOf(desk, "#grid")).middle;
  const spread = (way: number): [Point, Point] => [
    { x: x + 20 * way, y },
    { x: x + 120 * way, y },
  ];
  await touch(desk, spread(1), spread(-1));
  await eventually(async () => assert.ok(await desk.page.evaluate(() => Number(visualViewport?.scale) > 1.5)));
}

for (const viewport of [upright, sideways]) {
  for (const side of [20, 100]) {
    test(`at ${viewport.width}×${viewport.height} a game of ${side}×${side} is whole and large, with its pad`, async () => {
      await using desk = await open(square(side), { ...phone, playOnly: true, viewport });
      await desk.find("#advise").tap();
      await desk.see("#message", "at best");
      const buttons = await desk.find("button:visible").evaluateAll((all) => all.map(({ id }) => `#${id}`));
      assert.ok(buttons.includes("#left") && buttons.includes("#restart"));
      const grid = await boxOf(desk, "#grid");
      const share = buttons.includes("#fit") ? 0.8 : 0.9; // that button takes a row
      assert.ok(grid.width > share * Math.min(viewport.width, viewport.height), `the grid is ${grid.width} px`);
      for (const selector of ["#grid", "#message", ...buttons]) {
        const { left, top, right, bottom, width, height } = await boxOf(desk, selector);
        assert.ok(left >= 0 && top >= 0 && right <= viewport.width && bottom <= viewport.height, selector);
        if (selector !== "#grid") assert.ok(left >= grid.right || top >= grid.bottom || bottom <= grid.top, selector);
        if (buttons.includes(selector)) assert.ok(width >= 44 && height >= 44, selector);
      }
    });
  }
}

test("a swipe counts anywhere round the board, and the tap after it too", async () => {
  await using desk = await open(`1\n${corridor}`, { ...phone, playOnly: true, viewport: upright });
  const [grid, answer] = [await boxOf(desk, "#grid"), await boxOf(desk, "#answer")];
  for (const from of [answer.middle, { x: 100, y: grid.bottom + 40 }, { x: 3, y: upright.height - 3 }]) {
    await touch(desk, [from, { ...from, x: from.x + 60 }]);
  }
  await desk.find("#right").tap();
  await desk.expectLog("won 1");
});

test("a pinch zooms a game, and makes no move", async () => {
  await using desk = await open(square(20), { ...phone, playOnly: true, viewport: upright });
  await pinch(desk);
  await desk.press("j");
  await desk.see(".head[data-cell='3 2']");
  await desk.see("#answer", "Step 1");
});

test("a pinch zooms the editor, and paints nothing, while one finger paints", async () => {
  await using desk = await open(`1\n${small}`, { ...phone, viewport: { width: 390, height: 664 } });
  const { left, top, width } = await boxOf(desk, "#grid");
  await touch(desk, [
    { x: left + 9, y: top + 9 },
    { x: left + width * 0.4, y: top + 9 },
  ]);
  await pinch(desk);
  await desk.expectSaved("1\n3 4 2 1 0 2\n2 1\n3 1\n2 4\n1 1\n1 2\n");
});

test("two fingers that slide together neither paint nor move", async () => {
  await using desk = await open(`1\n${small}`, { ...phone, viewport: { width: 390, height: 664 } });
  const slide = async () => {
    const { left, top } = await boxOf(desk, "#grid");
    // The second is off the grid.
    await touch(
      desk,
      ...[top + 9, 5].map((y): [Point, Point] => [
        { x: left + 9, y },
        { x: left + 99, y },
      ]),
    );
  };
  await slide();
  await desk.choose("Play");
  await slide();
  await desk.expectSaved(`1\n${small}`);
  await desk.see("#answer", "Step 0");
});
