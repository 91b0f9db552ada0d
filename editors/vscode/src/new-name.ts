// Notices that the file of a board is renamed, or saved under a new name. VS Code opens that as text only.

import * as vscode from "vscode";
import type { BoardEditor } from "./editor";
import { textTabs, visibleEditor } from "./text";

/** How a board stood before its file got the new name. */
export interface Place {
  board: BoardEditor;
  case: number;
  column?: vscode.ViewColumn;
  textColumn?: vscode.ViewColumn;
}

export function watchForNewNames(
  boards: () => BoardEditor[],
  reopen: (place: Place, uri: vscode.Uri, takeFocus: boolean) => Promise<void>,
): vscode.Disposable[] {
  let beforeRename: Place[] = [];
  /** The file just saved without a tab, and the boards of other files that then held the same level. */
  let saved: { uri: vscode.Uri; twins: Place[] } | undefined;

  async function onRename({ files }: vscode.FileRenameEvent): Promise<void> {
    for (const place of beforeRename.splice(0)) {
      const { path } = place.board.document.uri;
      const renamed = files.find(({ oldUri }) => `${path}/`.startsWith(`${oldUri.path}/`));
      if (!renamed) continue;
      await reopen(place, vscode.Uri.joinPath(renamed.newUri, path.slice(renamed.oldUri.path.length)), false);
    }
  }

  function onSave(document: vscode.TextDocument): void {
    const isTwin = (board: BoardEditor) => board.document !== document && digits(board.document) === digits(document);
    const isNew = document.languageId === "snake" && textTabs(document.uri).length === 0;
    saved = isNew ? { uri: document.uri, twins: boards().filter(isTwin).map(placeOf) } : undefined;
  }

  // Save As has no event. It shows as a save of a twin, whose text then takes the place of the old file's tab.
  async function onTabs({ closed: [tab] }: vscode.TabChangeEvent): Promise<void> {
    if (!tab || !saved) return;
    const { uri, twins } = saved;
    saved = undefined;
    const wasBoard = tab.input instanceof vscode.TabInputCustom;
    if (!wasBoard && !(tab.input instanceof vscode.TabInputText)) return;
    const oldName = tab.input.uri.toString();
    const place = twins.find(({ board }) => board.document.uri.toString() === oldName);
    if (!place || !textTabs(uri).some((text) => text.group === tab.group)) return;
    await reopen(place, uri, wasBoard);
    if (!wasBoard) await vscode.window.showTextDocument(uri, { viewColumn: tab.group.viewColumn });
  }

  return [
    vscode.workspace.onWillRenameFiles(() => (beforeRename = boards().map(placeOf))),
    vscode.workspace.onDidRenameFiles(onRename),
    vscode.workspace.onDidSaveTextDocument(onSave),
    vscode.window.tabGroups.onDidChangeTabs(onTabs),
  ];
}

function placeOf(board: BoardEditor): Place {
  const { panel, document } = board;
  return { board, case: board.case, column: panel.viewColumn, textColumn: visibleEditor(document)?.viewColumn };
}

/** Saving may format a text, which leaves these as they are. */
function digits(document: vscode.TextDocument): string {
  return document.getText().replace(/\D/g, "");
}
