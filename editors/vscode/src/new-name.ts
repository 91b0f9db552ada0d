// Follows a file that is renamed, and the undo of that. VS Code closes its boards, and opens it as text only.

import * as vscode from "vscode";
import type { BoardEditor } from "./editor";
import type { Server } from "./server";
import { textTabs } from "./text";

/** The boards that are open, and those that closed because their file had gone. */
const boards = new Set<BoardEditor>();

/** VS Code may close a board before it tells of the rename, and gives no warning of one that is an undo. */
export function followRenames(board: BoardEditor): void {
  const { uri } = board.document;
  boards.add(board);
  board.panel.onDidDispose(async () => {
    // Not stat, which would find a name that has only changed its case.
    const files = await vscode.workspace.fs.readDirectory(vscode.Uri.joinPath(uri, "..")).then(undefined, () => []);
    if (files.some(([name]) => uri.path.endsWith(`/${name}`))) boards.delete(board);
  });
}

export function watchForNewNames(
  server: Server,
  reopen: (board: BoardEditor, uri: vscode.Uri) => Promise<void>,
): vscode.Disposable[] {
  /** VS Code never closes a text that has stood in for a board, so its problems would outlive its name. */
  const ghosts = new Set<vscode.TextDocument>();

  async function onRename(event: vscode.FileRenameEvent): Promise<void> {
    for (const document of vscode.workspace.textDocuments.filter(({ uri }) => newName(uri, event))) {
      ghosts.add(document);
      void server.setOpen(document, false);
    }
    for (const board of [...boards]) {
      const uri = newName(board.document.uri, event);
      if (uri && boards.delete(board)) await reopen(board, uri);
    }
  }

  function onTabs({ opened }: vscode.TabChangeEvent): void {
    for (const document of ghosts) {
      const isBack = !document.isClosed && textTabs(document.uri).some((tab) => opened.includes(tab));
      if (isBack) void server.setOpen(document, true);
      if (isBack || document.isClosed) ghosts.delete(document);
    }
  }

  return [vscode.workspace.onDidRenameFiles(onRename), vscode.window.tabGroups.onDidChangeTabs(onTabs)];
}

/** Undefined unless the file, or a folder above it, is among those renamed. */
function newName({ path }: vscode.Uri, { files }: vscode.FileRenameEvent): vscode.Uri | undefined {
  const renamed = files.find(({ oldUri }) => `${path}/`.startsWith(`${oldUri.path}/`));
  return renamed && vscode.Uri.joinPath(renamed.newUri, path.slice(renamed.oldUri.path.length));
}
