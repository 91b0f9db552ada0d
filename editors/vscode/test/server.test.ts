import assert from "node:assert/strict";
import { renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { eventually, example, sample } from "./window";
import { Workbench } from "./workbench";

let workbench: Workbench;
before(async () => (workbench = await Workbench.start()));
after(() => workbench.stop());

test("the lens gives the answer and the route, and a mistake is underlined until it is undone", async () => {
  await using window = await workbench.open({ "sample.snake": sample });
  await window.lens("21 steps").click();
  await window.notification(/21 steps.*[UDLR]{5}/).waitFor();
  await window.page.locator(".view-line", { hasText: /2\sunlocks\s1/ }).waitFor();

  const squiggle = window.page.locator(".squiggly-error");
  await window.goToLine(11);
  await window.press("0");
  await squiggle.waitFor();
  await window.lens("Fix 1 error").waitFor();
  await window.press("Control+z");
  await squiggle.waitFor({ state: "detached" });
  await window.lens("21 steps").waitFor();
});

test("a change of settings reaches the server", async () => {
  const deadEnd = "1\n1 3 2 1 0 0\n1 1\n1 2\n1 3\n";
  await using window = await workbench.open({ "dead-end.snake": deadEnd, ".vscode/settings.json": "{}" });
  await window.lens("No solution").waitFor();
  await window.changeSettings({ "snakels.tail": "frees" });
  await window.lens("2 steps").waitFor();
});

test("a server that cannot start is explained, and starts once its path is fixed", async () => {
  const settings = JSON.stringify({ "snakels.path": "/no/such/snakels" });
  await using window = await workbench.open({ "sample.snake": sample, ".vscode/settings.json": settings });
  await window.notification('cannot start: "/no/such/snakels" was not found').waitFor();
  await window.changeSettings({});
  await window.lens("21 steps").waitFor();
});

test("the restart command tries the server again", async () => {
  const settings = JSON.stringify({ "snakels.path": "/bin/true" });
  await using window = await workbench.open({ "sample.snake": sample, ".vscode/settings.json": settings });
  const complaint = window.notification("is not snakels");
  await complaint.waitFor();
  await window.run("Notifications: Clear All Notifications");
  await complaint.waitFor({ state: "detached" });
  await window.run("Snake: Restart Server");
  await complaint.waitFor();
});

test("a change to another good path restarts the server quietly", async () => {
  await using window = await workbench.open({ "sample.snake": sample, ".vscode/settings.json": "{}" });
  await window.lens("21 steps").waitFor();
  const path = join(window.folder, "../snakels");
  writeFileSync(path, `#!/bin/sh\necho "asked to $1" >&2\nexec ${workbench.installed("server/snakels")} "$@"\n`, {
    mode: 0o755,
  });
  await window.changeSettings({ "snakels.path": path });
  await window.showOutput();
  await window.output("asked to lsp").waitFor();
  // The old server's lens may still be shown, so ask for an answer that only the new one can have given.
  await window.goToLine(14);
  await window.press("Shift+Home", "7", "Space", "7");
  await window.lens("15 steps").waitFor();
  assert.equal(await window.output(/failed/).count(), 0);
  assert.equal(await window.notification(/./).count(), 0);
});

test("the trace setting alone writes the traffic to the output panel", async () => {
  await using window = await workbench.open({ "sample.snake": sample, ".vscode/settings.json": "{}" });
  await window.lens("21 steps").waitFor();
  await window.showOutput();
  assert.equal(await window.output(/Received/).count(), 0);
  await window.changeSettings({ "snakels.trace.server": "messages" });
  await window.output(/Received\sresponse/).waitFor();
});

test("a package for another platform says which one to install", async (t) => {
  const path = workbench.installed("server/snakels");
  renameSync(path, `${path}.own`);
  t.after(() => renameSync(`${path}.own`, path));
  writeFileSync(path, "\xcf\xfa\0(", { mode: 0o755 });
  await using window = await workbench.open({ "sample.snake": sample });
  await window.notification(`cannot start: install the package for linux-${process.arch}`).waitFor();
});

test("a corrected answer file is noticed beside a level outside the folder", async () => {
  await using window = await workbench.open({ "notes.md": "", "../far/1.snake": sample, "../far/1.ans": "20\n" });
  await window.press("Control+p");
  await window.pick(join(window.folder, "../far/1.snake"), "1.snake");
  const squiggle = window.page.locator(".squiggly-warning").first();
  await squiggle.waitFor();
  writeFileSync(join(window.folder, "../far/1.ans"), "21\n");
  await squiggle.waitFor({ state: "detached" });
});

test("a long lens leaves Board in view", async () => {
  await using window = await workbench.open(
    { "level.snake": example("no-solution.snake") },
    { width: 480, height: 600 },
  );
  const [answer, board] = [window.lens("No solution (-1): "), window.lens("Board")];
  await answer.waitFor();
  const right = async (lens: typeof answer) => await lens.evaluate((link) => link.getBoundingClientRect().right);
  // A lens that is being redrawn measures 0.
  await eventually(async () => {
    const [answerEnd, boardEnd] = [await right(answer), await right(board)];
    assert.ok(answerEnd > 480, "the reason is too short for this test");
    assert.ok(boardEnd > 0 && boardEnd < 480);
  });
});

test("a long route can be read whole from the lens, and copied", async () => {
  await using window = await workbench.open({ "level.snake": "1\n20 20 1 3 2 0\n1 1\n20 20\n1 2\n20 1\n1 2\n2 3\n" });
  await window.lens(/^\d+ steps/).click();
  const message = window.notification("Copy Route").locator(".notification-list-item-message");
  await message.filter({ hasText: /steps: [UDLR]+$/ }).waitFor();
  const [, steps, route] = /(\d+) steps: ([UDLR]+)$/.exec(await message.innerText()) ?? [];
  assert.ok(Number(steps) > 90 && route?.length === Number(steps));
  await eventually(async () => {
    assert.ok(
      await message.evaluate((box) => box.scrollWidth <= box.clientWidth && box.scrollHeight <= box.clientHeight),
    );
  });
  await window.page.getByRole("button", { name: "Copy Route" }).click();
  await eventually(async () => assert.equal(await window.page.evaluate(() => navigator.clipboard.readText()), route));
});
