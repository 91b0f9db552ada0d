import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { eventually, sample, small } from "./window";
import { Workbench } from "./workbench";

let workbench: Workbench;
before(async () => (workbench = await Workbench.start()));
after(() => workbench.stop());

test("painting a wall changes the text, N and the lens, and undo restores them", async () => {
  await using window = await workbench.openBoard(sample);
  // Without this cell the snake has to go round the other way.
  await window.stroke([1, 5]);
  await eventually(async () => {
    const lines = await window.lines();
    assert.equal(lines[3], "1 9");
    assert.ok(lines.includes("1 5"));
  });
  await window.lens(/^(?!21 )\d+ steps/).waitFor();
  await window.see("#answer", /^(?!21 )\d+ steps/);

  await window.goToLine(1);
  await window.press("Control+z");
  await window.expectLevel(sample);
  await window.lens("21 steps").waitFor();
  await window.see("#answer", "21 steps");
});

test("the replay steps both ways, pauses, plays to step 21 and survives a reload", async () => {
  await using window = await workbench.openBoard(sample);
  const button = (name: string) => window.board.getByRole("button", { name, exact: true });
  await window.expectCount("#level .bean.locked", 1);
  await button("Step forward").click({ clickCount: 3 });
  await button("Step back").click();
  await window.see("#step", "Step 2 of 21");

  await button("Replay").click();
  await window.see("#step", "Step 21 of 21");
  await window.expectCount("#level .bean", 0);
  assert.match((await window.board.locator("#level .head").getAttribute("transform")) ?? "", /^translate\(2 4\)/);

  await window.board.getByRole("slider").press("ArrowLeft");
  await window.see("#step", "Step 20 of 21");
  await window.expectCount("#level .bean:not(.locked)", 1);

  await window.reload();
  await window.see("#step", "Step 20 of 21");
  await window.stroke([8, 9]);
  await eventually(async () => assert.equal((await window.lines())[3], "1 9"));
});

test("the mouse draws with every tool, one undo step a stroke", async () => {
  await using window = await workbench.openBoard(`1\n${small}`);
  await window.stroke([1, 2], [1, 4]);
  await window.expectLevel("1  3 4 2 1 0 3  2 1 3 1  2 4  1 2 1 3 1 4");
  await window.press("Control+z");
  await window.expectLevel(`1 ${small}`);

  await window.chooseTool("Beans");
  await window.stroke([1, 1]);
  await window.expectLevel("1  3 4 2 2 0 0  2 1 3 1  2 4 1 1");
  await window.chooseTool("Keys");
  await window.stroke([1, 1], [2, 4]);
  await window.expectLevel("1  3 4 2 2 1 0  2 1 3 1  2 4 1 1  2 1");
  await window.stroke([2, 4]);
  await window.expectLevel("1  3 4 2 2 0 0  2 1 3 1  2 4 1 1");
  await window.chooseTool("Beans");
  await window.stroke([2, 4], [3, 4]);
  await window.expectLevel("1  3 4 2 2 0 0  2 1 3 1  3 4 1 1");
  await window.stroke([1, 1]);
  await window.expectLevel("1  3 4 2 1 0 0  2 1 3 1  3 4");
  await window.chooseTool("Snake");
  await window.stroke([2, 2], [1, 2], [1, 4], [1, 3]);
  await window.expectLevel("1  3 4 3 1 0 0  2 2 1 2 1 3  3 4");
  await window.board.getByLabel("Width").fill("6");
  await window.press("Enter");
  await window.expectLevel("1  3 6 3 1 0 0  2 2 1 2 1 3  3 4");

  await window.chooseTool("Walls");
  await window.stroke([2, 2]);
  await window.see("main .refusal", "2 2");
  await window.chooseTool("Line");
  await window.stroke([3, 4]);
  await window.expectCursorOn(6);
  await window.expectLevel("1  3 6 3 1 0 0  2 2 1 2 1 3  3 4");
});

test("the keyboard alone opens the board, draws quickly, replays and jumps to a line", async () => {
  await using window = await workbench.open({ "level.snake": `1\n${small}` });
  await window.lens("3 steps").waitFor();
  await window.run("Snake: Show Board");
  await window.board.locator("#grid:focus .snake").waitFor();

  await window.press("ArrowUp", "Space", "ArrowRight", "Space", "ArrowRight");
  await window.page.keyboard.down("Shift");
  await window.press("ArrowRight");
  await window.page.keyboard.up("Shift");
  await window.expectLevel("1  3 4 2 1 0 4  2 1 3 1  2 4  1 1 1 2 1 3 1 4");
  await window.press("b", "ArrowDown", "ArrowDown", "Space");
  await window.expectLevel("1  3 4 2 2 0 4  2 1 3 1  2 4 3 4  1 1 1 2 1 3 1 4");
  await window.see("#answer", "4 steps");
  await window.press("p");
  await window.see("#step", "Step 4 of 4");
  await window.press("Enter");
  await window.expectCursorOn(6);
});

test("the board follows the cursor and the typing, and shows faults as text", async () => {
  await using window = await workbench.open({ "level.snake": `2\n${small}1 3 1 1 0 1\n1 1\n1 3\n1 2\n` });
  await window.lens("3 steps").waitFor();
  await window.page.locator(".editor-actions").getByLabel("Show Board").click();
  await window.see("#case", "Case 1 of 2");
  await window.goToLine(8);
  await window.see("#case", "Case 2 of 2");
  await window.see("#answer", "No solution");
  await window.expectCount("#level .blame-badge", 1);

  await window.press("0");
  await window.see(".note.error", /Line 8: .*30/);
  await window.expectCount("#level .badge.error", 1);
  await window.press("Backspace");
  await window.paste("<b>x</b>");
  await window.see(".note.error", "<b>");
  await window.expectCount("#notes b", 0);
});

test("a gesture on an outdated board is refused", async () => {
  await using window = await workbench.openBoard(`1\n${small}`);
  const grid = window.board.locator("#grid");
  // The webview is shown its first board again, as if the newer ones were still on their way.
  const firstBoard = await grid.evaluateHandle(() => {
    const message = new Promise((resolve) => addEventListener("message", (event) => resolve(event.data)));
    return { message };
  });
  await window.goToLine(5);
  await firstBoard.evaluate(({ message }) => message);
  await window.press("Backspace", "3");
  await window.see("#answer", "2 steps");

  await grid.evaluate(async (grid, { message }) => {
    dispatchEvent(new MessageEvent("message", { data: await message }));
    for (const key of ["ArrowUp", " "]) grid.dispatchEvent(new KeyboardEvent("keydown", { key }));
  }, firstBoard);
  await window.see("main .refusal", "The text changed first");
  await window.expectLevel("1  3 4 2 1 0 0  2 1 3 1  2 3");
});
