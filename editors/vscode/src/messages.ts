// Shows the server's messages. VS Code cuts one to a line unless it has a button, so a route gets buttons.

import * as vscode from "vscode";
import { MessageType, type ShowMessageParams } from "vscode-languageclient/node";

export async function showMessage({ type, message }: ShowMessageParams): Promise<void> {
  const route = /: ([UDLR]+)$/.exec(message)?.[1];
  if (type === MessageType.Error) await vscode.window.showErrorMessage(message);
  else if (type === MessageType.Warning) await vscode.window.showWarningMessage(message);
  else if (!route) await vscode.window.showInformationMessage(message);
  else await showRoute(message, route);
}

async function showRoute(message: string, route: string): Promise<void> {
  // Even an open notification ends at 1,000 characters.
  const choice = await vscode.window.showInformationMessage(message, "Copy Route", "Open Route");
  if (choice === "Copy Route") {
    await vscode.env.clipboard.writeText(route);
  } else if (choice === "Open Route") {
    const content = route.replace(/.{1,50}/g, "$&\n");
    await vscode.window.showTextDocument(await vscode.workspace.openTextDocument({ content }));
  }
}
