// Gives the language to levels named like any judge's files: 1.in, input.txt, 01.
// Whether a text is a level is for `snakels detect` to say.

import { posix } from "node:path";
import * as vscode from "vscode";
import { findProgram, run } from "./program";

const maxLength = 16 * 1024 * 1024;
const typingPauseMs = 200;

export function watchForLevels(context: vscode.ExtensionContext): vscode.Disposable[] {
  const wasLevel = new WeakSet<vscode.TextDocument>();
  // Only a file that has been empty is tried as it changes, so that editing ordinary text starts no processes.
  const wasEmpty = new WeakSet<vscode.TextDocument>();
  const declinedKey = (document: vscode.TextDocument) => `declined ${document.uri.toString()}`;

  const isCandidate = (document: vscode.TextDocument) =>
    document.languageId === "plaintext" &&
    !document.isClosed &&
    // VS Code's own input boxes are plain text documents too.
    ["file", "untitled"].includes(document.uri.scheme) &&
    ["", ".in", ".txt"].includes(posix.extname(document.uri.path).toLowerCase()) &&
    vscode.workspace.getConfiguration("snakels").get("detect") !== false &&
    !wasLevel.has(document) &&
    !context.workspaceState.get(declinedKey(document));

  async function tryDocument(document: vscode.TextDocument): Promise<void> {
    if (!isCandidate(document) || length(document) === 0 || length(document) > maxLength) return;
    // Most of these files are not ours, so a missing program is not worth a word either.
    const isLevel = await run(findProgram(context), "detect", document.getText()).then(
      () => true,
      () => false,
    );
    if (isLevel && isCandidate(document)) await vscode.languages.setTextDocumentLanguage(document, "snake");
  }

  // A change of language comes as the same document being opened again.
  async function onOpen(document: vscode.TextDocument): Promise<void> {
    if (length(document) === 0) wasEmpty.add(document);
    if (document.languageId === "snake") {
      wasLevel.add(document);
      await context.workspaceState.update(declinedKey(document), undefined);
    } else if (wasLevel.has(document) && !document.isUntitled) {
      await context.workspaceState.update(declinedKey(document), true);
    } else {
      await tryDocument(document);
    }
  }

  function onChange({ document }: vscode.TextDocumentChangeEvent): void {
    if (!isCandidate(document)) return;
    if (length(document) === 0) {
      wasEmpty.add(document);
    } else if (wasEmpty.has(document)) {
      const { version } = document;
      setTimeout(() => {
        if (document.version === version) void tryDocument(document);
      }, typingPauseMs);
    }
  }

  for (const document of vscode.workspace.textDocuments) void onOpen(document);
  return [
    vscode.workspace.onDidOpenTextDocument(onOpen),
    vscode.workspace.onDidChangeTextDocument(onChange),
    vscode.workspace.onDidSaveTextDocument(tryDocument),
  ];
}

function length(document: vscode.TextDocument): number {
  return document.offsetAt(new vscode.Position(document.lineCount, 0));
}
