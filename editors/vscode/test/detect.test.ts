import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, before, test } from "node:test";
import { eventually, sample, type Window } from "./window";
import { Workbench } from "./workbench";

let workbench: Workbench;
before(async () => (workbench = await Workbench.start()));
after(() => workbench.stop());

const graph = "4 3\n1 2\n2 3\n3 4\n";

/** Opens a level and waits for its answer, by when the files opened before it have had their turn. */
async function expectLeftAlone(window: Window, names: string[], laterLevel: string): Promise<void> {
  await window.openFile(laterLevel);
  await window.lens("21 steps").waitFor();
  for (const name of names) {
    await window.openFile(name);
    await window.language("Plain Text").waitFor();
  }
  assert.equal(await window.notification(/snake/i).count(), 0);
}

test("a level is recognised under a judge's names, and stays one when it is ruined", async () => {
  await using window = await workbench.open({ "1.in": sample, "input.txt": sample, "01": sample });
  for (const name of ["1.in", "input.txt", "01"]) {
    await window.openFile(name);
    await window.language("Snake").waitFor();
    await window.lens("21 steps").waitFor();
  }
  await window.goToLine(1);
  await window.press("Control+a", "x");
  await window.page.locator(".squiggly-error").first().waitFor();
  await window.language("Snake").waitFor();
});

test("a level pasted into an empty file is recognised", async () => {
  await using window = await workbench.open({ "2.in": "" });
  await window.page.locator(".editor-instance .view-lines").click();
  await window.paste(sample);
  await window.lens("21 steps").waitFor();
});

test("other problems' inputs and other kinds of file are left alone", async () => {
  await using window = await workbench.open({ "graph.in": graph, "level.dat": sample, "1.in": sample });
  await window.openFile("level.dat");
  await expectLeftAlone(window, ["graph.in", "level.dat"], "1.in");
});

test("a language set by hand sticks", async () => {
  await using window = await workbench.open({ "1.in": sample, "2.in": sample });
  await window.lens("21 steps").waitFor();
  await window.setLanguage("Plain Text");
  await window.page.locator(".tab", { hasText: "1.in" }).click({ button: "middle" });
  await window.page.locator(".tab").waitFor({ state: "detached" });
  await window.openFile("1.in");
  await expectLeftAlone(window, ["1.in"], "2.in");
  await window.setLanguage("Snake");
  await window.lens("21 steps").waitFor();
});

test("detection can be turned off", async () => {
  const settings = JSON.stringify({ "snakels.detect": false });
  await using window = await workbench.open({ "1.in": sample, "a.snake": sample, ".vscode/settings.json": settings });
  await expectLeftAlone(window, ["1.in"], "a.snake");
});

test("with a broken server, detection says nothing", async (t) => {
  const broken = join(mkdtempSync(join(tmpdir(), "snakels-broken-")), "snakels");
  t.after(() => rmSync(dirname(broken), { recursive: true }));
  writeFileSync(broken, '#!/bin/sh\necho "$1" >> "$0.log"\nexit 127\n', { mode: 0o755 });

  const settings = JSON.stringify({ "snakels.path": broken });
  await using window = await workbench.open({ "1.in": sample, "empty.in": "", ".vscode/settings.json": settings });
  await eventually(() => assert.match(readFileSync(`${broken}.log`, "utf8"), /^(detect\n)+$/));
  await window.openFile("empty.in");
  assert.equal(await window.notification(/snake/i).count(), 0);
});
