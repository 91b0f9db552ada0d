// The entry point: it joins the server, detection and the board to VS Code.

import * as vscode from "vscode";
import { registerBoard } from "./boards";
import { watchForLevels } from "./detect";
import { Server } from "./server";

let server: Server | undefined;

export function activate(context: vscode.ExtensionContext): void {
  server = new Server(context);
  context.subscriptions.push(
    vscode.commands.registerCommand("snakels.restart", () => server?.restart()),
    ...registerBoard(context.extensionUri, server),
    ...watchForLevels(context),
  );
}

export async function deactivate(): Promise<void> {
  await server?.stop();
}
