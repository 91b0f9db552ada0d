// A level while it is being typed, and the first fix after a line is added or deleted.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { eventually, sample, type Window } from "./window";
import { Workbench } from "./workbench";

let workbench: Workbench;
before(async () => (workbench = await Workbench.start()));
after(() => workbench.stop());

const twoCases: [line: string, labelled: string, next?: string][] = [
  ["2", "T:2", "case 1 of 2"],
  ["1 7 1 3 1 0", "H:1 W:7 L:1 K:3 R:1 N:0", "snake segment 1 of 1"],
  ["1 5", "1 5 head", "bean 1 of 3"],
  ["1 4", "1 4 bean 1", "bean 2 of 3"],
  ["1 1", "1 1 bean 2", "bean 3 of 3"],
  ["1 7", "1 7 bean 3", "relation 1 of 1"],
  ["1 2", "1 2 1 unlocks 2 (1 4 → 1 1)", "case 2 of 2"],
  ["3 4 2 1 0 1", "H:3 W:4 L:2 K:1 R:0 N:1", "snake segment 1 of 2"],
  ["2 1", "2 1 head", "snake segment 2 of 2"],
  ["3 1", "3 1 tail", "bean 1 of 1"],
  ["2 4", "2 4 bean 1", "wall 1 of 1"],
  ["2 2", "2 2 wall"],
];

/** Waits for the lines on the screen, with their labels. Spaces and what locks a bean are left aside. */
async function expectLabelled(window: Window, lines: string[]): Promise<void> {
  const plain = (lines: string[]) => lines.map((line) => line.replace(/, locked.*|\s/g, "")).filter(Boolean);
  await eventually(async () => assert.deepEqual(plain(await window.labelledLines()), plain(lines)));
}

async function showProblems(window: Window): Promise<void> {
  await window.run("Problems: Focus on Problems View");
  await window.page.locator(".markers-panel:focus-within").waitFor();
  await window.page.locator(".editor-instance .view-lines").click();
}

async function expectProblems(window: Window, ...messages: RegExp[]): Promise<void> {
  await eventually(async () => {
    const shown = await window.page.locator(".markers-panel .marker-message-line > .marker-message").allInnerTexts();
    assert.equal(shown.length, messages.length, shown.join("\n"));
    messages.forEach((message, i) => assert.match(shown[i] ?? "", message));
  });
}

async function applyFirstFix(window: Window, title: RegExp): Promise<void> {
  await window.lens("Fix 1 error").click();
  await window.expectCursorOn(2);
  await window.openActions();
  const first = window.page.locator(".action-widget .monaco-list-row.action").first();
  await eventually(async () => assert.match(await first.innerText(), title));
  await window.press("Enter");
}

test("a file typed line by line gets no false message, and a deleted bean's first fix keeps its meaning", async () => {
  await using window = await workbench.open({ "level.snake": "" }, { width: 1280, height: 1000 });
  await window.page.locator(".squiggly-error").waitFor();
  await showProblems(window);
  for (const [i, [line, , next]] of twoCases.entries()) {
    await window.page.keyboard.type(`${line}\n`);
    await expectLabelled(
      window,
      twoCases.slice(0, i + 1).map(([, labelled]) => labelled),
    );
    const caseIsMissing = i > 0 && i < 6 ? [/^T says 2 cases, but the file has 1$/] : [];
    await expectProblems(window, ...caseIsMissing, ...(next ? [new RegExp(`; next: ${next}`)] : []));
  }
  await window.expectAnswers("8 steps", "5 steps");

  await window.goToLine(4);
  await window.press("Control+Shift+k");
  await expectProblems(window, /^K says 3 beans/);
  await window.press("Control+z");
  await expectProblems(window);
  await window.press("Control+y");
  await expectProblems(window, /^K says 3 beans/);
  await window.expectAnswers("Fix 1 error to solve", "5 steps");
  await applyFirstFix(window, /^Set K to 2 and drop 1 relation/);
  await window.expectAnswers("8 steps", "5 steps");
  await window.expectLevel("2  1 7 1 2 0 0  1 5  1 1 1 7  3 4 2 1 0 1  2 1 3 1  2 4  2 2");
});

test("a line typed between the beans and the walls can be made a wall", async () => {
  await using window = await workbench.open({ "level.snake": "1\n4 5 2 1 0 2\n1 2\n1 1\n1 5\n2 3\n3 3\n" });
  await window.lens("3 steps").waitFor();
  await window.goToLine(6);
  await window.press("Home", "Enter", "ArrowUp", "1", "Space", "3");
  await window.page.locator(".view-line", { hasText: /^1\s3\s+bean\s2\sor\swall\?/ }).waitFor();
  await applyFirstFix(window, /^Make it a wall: set N to 3/);
  await window.page.locator(".view-line", { hasText: /^1\s3\s+wall/ }).waitFor();
  await window.lens("9 steps").waitFor();
});

test("the lens of a case with errors goes to the first of them", async () => {
  const broken = sample.replace("3 5\n", "3 50\n").replace("4 6\n", "4 60\n").replace("6 7\n", "6 70\n");
  await using window = await workbench.open({ "level.snake": broken });
  await window.lens("Fix 3 errors to solve").click();
  await window.expectCursorOn(14);
});

test("a moved bean's warning outlasts an edit with two cursors, and the undo of both clears it", async () => {
  await using window = await workbench.open({ "level.snake": "1\n4 4 1 2 1 2\n1 1\n1 4\n4 4\n1 2\n2 2\n2 3\n" });
  await window.lens("6 steps").waitFor();
  await showProblems(window);
  const warning = /^this relation named the bean at 1 4/;
  await window.goToLine(4);
  await window.press("Alt+ArrowDown");
  await expectProblems(window, warning);
  await window.goToLine(7);
  await window.press("Control+Shift+ArrowDown", "Home", "Shift+ArrowRight", "3", "Escape");
  await window.expectLevel("1  4 4 1 2 1 2  1 1  4 4 1 4  1 2  3 2 3 3");
  await window.lens("9 steps").waitFor();
  await expectProblems(window, warning);
  await window.press("Control+z", "Control+z");
  await window.expectLevel("1  4 4 1 2 1 2  1 1  1 4 4 4  1 2  2 2 2 3");
  await eventually(async () => assert.equal(await window.page.locator(".squiggly-warning").count(), 0));
});

test("a count that is raised ahead of its bean does not take a wall", async () => {
  await using window = await workbench.open({ "level.snake": "1\n4 5 2 1 0 2\n1 2\n1 1\n4 5\n2 3\n3 3\n" });
  await window.lens("6 steps").waitFor();
  await window.goToLine(7);
  await window.page.keyboard.type("\n2 5");
  await window.goToLine(2);
  await window.press("Home", ...Array<string>(6).fill("ArrowRight"), "Shift+ArrowRight", "2");
  await window.goToLine(5);
  await window.page.keyboard.type("\n4 1");
  await window.page.locator(".view-line", { hasText: /^4\s1\s+bean\s2$/ }).waitFor();
  await applyFirstFix(window, /^Set N to 3/);
  await window.lens("8 steps").waitFor();
});
