import { after, before, test } from "node:test";
import { sample } from "./window";
import { Workbench } from "./workbench";

let workbench: Workbench;
before(async () => {
  const settings = { "security.workspace.trust.startupPrompt": "never" };
  workbench = await Workbench.start({ workspaceTrust: true, settings });
});
after(() => workbench.stop());

test("a workspace's server path is ignored until the workspace is trusted", async () => {
  const settings = JSON.stringify({ "snakels.path": "/no/such/snakels" });
  await using window = await workbench.open({ "sample.snake": sample, ".vscode/settings.json": settings });
  await window.page.locator(".statusbar", { hasText: "Restricted Mode" }).waitFor();
  await window.lens("21 steps").waitFor();

  await window.run("Workspaces: Manage Workspace Trust");
  await window.page
    .locator(".workspace-trust-editor .monaco-button", { hasText: /^Trust(?! Parent)/ })
    .first()
    .click();
  await window.notification('"/no/such/snakels" was not found').waitFor();
});
