// Takes the README's screenshot: npm run screenshot

import { recrossing } from "../../board/test/common";
import { Workbench } from "./workbench";

const settings = {
  "breadcrumbs.enabled": false,
  "editor.fontSize": 15,
  "workbench.activityBar.location": "hidden",
  "workbench.colorTheme": "Default Dark Modern",
};

async function main(path: string): Promise<void> {
  const workbench = await Workbench.start({ settings });
  try {
    await using window = await workbench.open({ "puzzle.snake": recrossing }, { width: 1100, height: 740 });
    await window.lens("39 steps").waitFor();
    await window.run("View: Toggle Primary Side Bar Visibility");
    await window.openBoard();
    await window.see("#facts", /tight/i);
    await window.page.mouse.move(0, 0);
    await window.page.locator(".part.editor").first().screenshot({ path });
  } finally {
    await workbench.stop();
  }
}

void main(process.argv[2] ?? "vscode.png");
