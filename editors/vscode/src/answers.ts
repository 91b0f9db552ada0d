// The server watches for answer files only inside the workspace. This watches beside the levels outside it.

import * as vscode from "vscode";

export function watchAnswerFiles(onChange: () => void): vscode.Disposable[] {
  const watchers = new Map<vscode.TextDocument, vscode.Disposable>();

  function watch(document: vscode.TextDocument): void {
    const { uri, languageId } = document;
    if (languageId !== "snake" || uri.scheme !== "file" || vscode.workspace.getWorkspaceFolder(uri)) return;
    const siblings = new vscode.RelativePattern(vscode.Uri.joinPath(uri, ".."), "*");
    const watcher = vscode.workspace.createFileSystemWatcher(siblings);
    for (const event of [watcher.onDidCreate, watcher.onDidChange, watcher.onDidDelete]) event(onChange);
    watchers.set(document, watcher);
  }

  function forget(document: vscode.TextDocument): void {
    watchers.get(document)?.dispose();
    watchers.delete(document);
  }

  vscode.workspace.textDocuments.forEach(watch);
  return [
    vscode.workspace.onDidOpenTextDocument(watch),
    vscode.workspace.onDidCloseTextDocument(forget),
    new vscode.Disposable(() => [...watchers.keys()].forEach(forget)),
  ];
}
