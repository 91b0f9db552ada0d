// Opens boards beside their texts, and again when a file gets a new name.

import { randomUUID } from "node:crypto";
import * as vscode from "vscode";
import { BoardEditor } from "./editor";
import { followRenames, watchForNewNames } from "./new-name";
import type { Server } from "./server";
import { keepingUntitled, showText, textTabs } from "./text";

const viewType = "snakels.board";

export function registerBoard(extensionUri: vscode.Uri, server: Server): vscode.Disposable[] {
  const boards = new Set<BoardEditor>();
  const newestBoard = (document: vscode.TextDocument) => [...boards].findLast((board) => board.document === document);

  function resolveCustomTextEditor(document: vscode.TextDocument, panel: vscode.WebviewPanel): void {
    const board = new BoardEditor(document, panel, server);
    // A split opens on the case that is already shown.
    board.case = newestBoard(document)?.case ?? 1;
    boards.add(board);
    panel.onDidDispose(() => boards.delete(board));
    followRenames(board);
    panel.webview.options = {
      enableScripts: true,
      localResourceRoots: ["out", "media"].map((folder) => vscode.Uri.joinPath(extensionUri, folder)),
    };
    panel.webview.html = page(panel.webview, extensionUri, board.case);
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
    const existing = newestBoard(document);
    if (!existing && document.isUntitled) {
      editor = await keepingUntitled(editor, () => openBoard(document, { viewColumn: vscode.ViewColumn.Active }));
    } else if (!existing) {
      await openBoard(document, { viewColumn: vscode.ViewColumn.Beside });
    }
    // Before the board gets the keys, or this could overrule a case that the user turns to.
    if (!cursor.isEqual(editor.selection.active)) editor.selection = new vscode.Selection(cursor, cursor);
    newestBoard(editor.document)?.follow(cursor);
    if (existing) {
      existing.focus();
    } else if (document.isUntitled) {
      newestBoard(editor.document)?.activate();
      await vscode.commands.executeCommand("workbench.action.moveEditorToRightGroup");
    }
  }

  async function reopen(board: BoardEditor, uri: vscode.Uri): Promise<void> {
    await openBoard({ uri }, { viewColumn: board.column, preserveFocus: true });
    [...boards].findLast(({ document }) => document.uri.toString() === uri.toString())?.showCase(board.case);
    // VS Code has put the text where the board was. Closing its only tab would ask about unsaved edits.
    const tabs = textTabs(uri);
    const standIn = tabs.find((tab) => tab.group.viewColumn === board.column);
    if (standIn && tabs.length > 1) await vscode.window.tabGroups.close(standIn, true);
    board.panel.dispose();
  }

  return [
    ...watchForNewNames(server, reopen),
    vscode.commands.registerCommand("snakels.showBoard", showBoard),
    vscode.window.registerCustomEditorProvider(
      viewType,
      { resolveCustomTextEditor },
      { supportsMultipleEditorsPerDocument: true, webviewOptions: { retainContextWhenHidden: true } },
    ),
  ];
}

function openBoard({ uri }: { uri: vscode.Uri }, options: vscode.TextDocumentShowOptions): Thenable<unknown> {
  return vscode.commands.executeCommand("vscode.openWith", uri, viewType, options);
}

function page(webview: vscode.Webview, extensionUri: vscode.Uri, firstCase: number): string {
  const nonce = randomUUID();
  const asset = (path: string) => webview.asWebviewUri(vscode.Uri.joinPath(extensionUri, path)).toString();
  return `<!DOCTYPE html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta http-equiv="Content-Security-Policy"
    content="default-src 'none'; style-src ${webview.cspSource}; script-src 'nonce-${nonce}'">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <link rel="stylesheet" href="${asset("media/webview.css")}">
  <title>Board</title>
</head>
<body data-case="${firstCase}"><script nonce="${nonce}" src="${asset("out/board.js")}"></script></body>
</html>`;
}
