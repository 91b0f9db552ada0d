// Shows a case's route. VS Code cuts a message to a line unless it has a button, so this one has one.

import * as vscode from "vscode";
import type { ExecuteCommandSignature } from "vscode-languageclient/node";

/** Runs a command of the server's, and shows the route that `snakels.solve` returns. */
export async function executeCommand(
  command: string,
  args: unknown[],
  next: ExecuteCommandSignature,
): Promise<unknown> {
  if (command !== "snakels.solve") return next(command, args);
  const quiet = args.map((target) => ({ ...(target as object), quiet: true }));
  const entry = (await next(command, quiet)) as { case: number; route?: string } | undefined;
  if (entry?.route) void showRoute(entry.case, entry.route);
  return entry;
}

async function showRoute(number: number, route: string): Promise<void> {
  const message = `Case ${number}: ${route.length} ${route.length === 1 ? "step" : "steps"}: ${route}`;
  // Even an open notification ends at 1,000 characters.
  if (await vscode.window.showInformationMessage(message, "Copy Route")) await vscode.env.clipboard.writeText(route);
}
