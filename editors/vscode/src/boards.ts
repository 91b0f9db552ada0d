// Opens boards beside their texts, one for a document.

import * as vscode from "vscode";
import { BoardEditor } from "./editor";
import { type Place, watchForNewNames } from "./new-name";
import { page } from "./page";
import type { Server } from "./server";
import { keepingUntitled, showText, textTabs } from "./text";

const viewType = "snakels.board";

export function registerBoard(extensionUri: vscode.Uri, server: Server): vscode.Disposable[] {
  const boards = new Map<vscode.TextDocument, BoardEditor>();

  function resolveCustomTextEditor(document: vscode.TextDocument, panel: vscode.WebviewPanel): void {
    boards.set(document, new BoardEditor(document, panel, server));
    panel.onDidDispose(() => boards.delete(document));
    panel.webview.options = {
      enableScripts: true,
      localResourceRoots: ["out", "media"].map((folder) => vscode.Uri.joinPath(extensionUri, folder)),
    };
    panel.webview.html = page(panel.webview, extensionUri);
  }

  // The lens passes a position, the title bar a URI and its editor group, the palette nothing.
  async function showBoard(uri?: unknown, position?: unknown): Promise<void> {
    const document =
      uri instanceof vscode.Uri
        ? await vscode.workspace.openTextDocument(uri)
        : vscode.window.activeTextEditor?.document;
    if (document?.languageId !== "snake") return;
    let editor = await showText(document);
    const cursor = position instanceof vscode.Position ? position : editor.selection.active;
    if (boards.has(document)) {
      boards.get(document)?.focus();
    } else if (document.isUntitled) {
      editor = await keepingUntitled(editor, () => openBoard(document, { viewColumn: vscode.ViewColumn.Active }));
      boards.get(editor.document)?.activate();
      await vscode.commands.executeCommand("workbench.action.moveEditorToRightGroup");
    } else {
      await openBoard(document, { viewColumn: vscode.ViewColumn.Beside });
    }
    if (!cursor.isEqual(editor.selection.active)) editor.selection = new vscode.Selection(cursor, cursor);
    boards.get(editor.document)?.followCursor(cursor);
  }

  async function reopen(place: Place, uri: vscode.Uri, takeFocus: boolean): Promise<void> {
    const { board, column, textColumn } = place;
    const document = await vscode.workspace.openTextDocument(uri);
    if (textColumn) await vscode.window.showTextDocument(document, { viewColumn: textColumn, preserveFocus: true });
    await openBoard(document, { viewColumn: column, preserveFocus: !takeFocus });
    boards.get(document)?.showCase(place.case);
    // VS Code has put the text where the board was. Closing its only tab would ask about unsaved edits.
    const tabs = textTabs(uri);
    const standIn = tabs.find((tab) => tab.group.viewColumn === column);
    if (standIn && tabs.length > 1) await vscode.window.tabGroups.close(standIn, true);
    board.panel.dispose();
  }

  return [
    ...watchForNewNames(() => [...boards.values()], reopen),
    vscode.commands.registerCommand("snakels.showBoard", showBoard),
    vscode.window.registerCustomEditorProvider(
      viewType,
      { resolveCustomTextEditor },
      { webviewOptions: { retainContextWhenHidden: true } },
    ),
  ];
}

function openBoard({ uri }: vscode.TextDocument, options: vscode.TextDocumentShowOptions): Thenable<unknown> {
  return vscode.commands.executeCommand("vscode.openWith", uri, viewType, options);
}
