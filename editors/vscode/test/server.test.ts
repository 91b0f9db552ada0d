import { after, before, test } from "node:test";
import { sample } from "./window";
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

test("a server that cannot start is explained, and starts once its path is mended", async () => {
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
