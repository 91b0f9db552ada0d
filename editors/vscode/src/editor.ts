// VS Code as the host of one board: a custom text editor, which gets its undo, saving and place from VS Code.

import * as vscode from "vscode";
import { LSPErrorCodes, ResponseError } from "vscode-languageclient/node";
import { endOfChanges } from "../../board/src/change";
import type { BoardHandle, Command } from "../../board/src/host";
import type { Position, Range, TextEdit } from "../../board/src/protocol";
import type { Call, Calls, ToWebview } from "./calls";
import type { Server } from "./server";
import { applyEdits, showText, visibleEditor } from "./text";

const commands: Record<Command, string> = { undo: "undo", redo: "redo", save: "workbench.action.files.save" };
const intoView = vscode.TextEditorRevealType.InCenterIfOutsideViewport;

export class BoardEditor {
  case = 1;
  /** Where the board last stood. A panel that is closed no longer tells. */
  column?: vscode.ViewColumn;
  private isDisposed = false;
  /** Messages for a page that has not started yet. VS Code would drop them. */
  private early?: ToWebview[] = [];

  private readonly calls: Calls = {
    document: () => {
      const { uri, version, languageId } = this.document;
      if (languageId !== "snake") throw new Error("This file is not a level.");
      return Promise.resolve({ uri: uri.toString(), version });
    },
    request: (method, params) => this.server.request(method, params),
    applyEdits: (edits, version) => this.applyEdits(edits, version),
    run: (command, hasFocus) => this.run(command, hasFocus),
    reveal: (range) => this.reveal(range),
    scrollTo: (range) => Promise.resolve(visibleEditor(this.document)?.revealRange(ownRange(range), intoView)),
    pick: async (titles) => {
      const items = titles.map((label, index) => ({ label, index }));
      return (await vscode.window.showQuickPick(items, { placeHolder: "Transform this case" }))?.index;
    },
    openCopy: async (content) => {
      await showText(await vscode.workspace.openTextDocument({ language: "snake", content }));
    },
    showing: (number) => Promise.resolve(void (this.case = number)),
  };

  constructor(
    readonly document: vscode.TextDocument,
    readonly panel: vscode.WebviewPanel,
    private readonly server: Server,
  ) {
    this.column = panel.viewColumn;
    const subscriptions = vscode.Disposable.from(
      panel.onDidChangeViewState(() => (this.column = panel.viewColumn ?? this.column)),
      panel.webview.onDidReceiveMessage((call: Call) => this.answer(call)),
      server.onDidChangeBoard(() => this.tell("refresh")),
      vscode.window.onDidChangeTextEditorSelection(({ textEditor, kind }) => {
        // A cursor that an edit or an undo has pushed comes with no kind.
        if (textEditor.document === document && kind !== undefined) this.follow(textEditor.selection.active);
      }),
      vscode.workspace.onDidChangeTextDocument((event) => this.onEdit(event)),
    );
    panel.onDidDispose(() => {
      this.isDisposed = true;
      subscriptions.dispose();
    });
  }

  activate(): void {
    this.panel.reveal(this.panel.viewColumn);
  }

  /** VS Code leaves the keys with nobody if it hears late that the board had lost them, so the page takes them. */
  focus(): void {
    this.activate();
    this.tell("focus");
  }

  showCase(number: number): void {
    this.tell("showCase", number);
  }

  follow(cursor: vscode.Position): void {
    this.tell("follow", plain(cursor));
  }

  /** The board goes to what the user types or undoes, and not to what another board or program writes. */
  private onEdit({ document, contentChanges, reason }: vscode.TextDocumentChangeEvent): void {
    if (document !== this.document || contentChanges.length === 0) return;
    const isUsers = reason !== undefined || vscode.window.activeTextEditor?.document === document;
    this.tell("edited", isUsers ? plain(document.positionAt(endOfChanges(contentChanges))) : undefined);
  }

  private async answer({ id, method, args }: Call): Promise<void> {
    const { early = [] } = this;
    this.early = undefined;
    for (const message of early) this.post(message);
    try {
      this.post({ id, result: await (this.calls[method] as (...args: unknown[]) => Promise<unknown>)(...args) });
    } catch (error) {
      const message = error instanceof Error ? error.message : String(error);
      this.post({ id, error: { message, code: error instanceof ResponseError ? error.code : undefined } });
    }
  }

  private async applyEdits(edits: TextEdit[], version: number): Promise<void> {
    if (this.document.version !== version) throw new ResponseError(LSPErrorCodes.ContentModified, "outdated");
    const ownEdits = edits.map(({ range, newText }) => new vscode.TextEdit(ownRange(range), newText));
    await applyEdits(this.document, ownEdits);
  }

  /** Undo and save go to the active editor, and VS Code learns of a click in a webview only a moment later. */
  private async run(command: Command, hasFocus: boolean): Promise<void> {
    if (hasFocus && !this.panel.active) {
      await new Promise<void>((resolve) => {
        const listener = this.panel.onDidChangeViewState(() => {
          listener.dispose();
          resolve();
        });
        this.activate();
      });
    }
    if (this.panel.active) await vscode.commands.executeCommand(commands[command]);
  }

  private async reveal(range: Range): Promise<void> {
    const [editor, { start, end }] = [await showText(this.document), ownRange(range)];
    editor.selection = new vscode.Selection(end, start);
    editor.revealRange(editor.selection, intoView);
  }

  private tell<M extends keyof BoardHandle>(method: M, ...[argument]: Parameters<BoardHandle[M]>): void {
    this.post({ method, argument });
  }

  private post(message: ToWebview): void {
    if (this.early) this.early.push(message);
    else if (!this.isDisposed) void this.panel.webview.postMessage(message);
  }
}

function plain({ line, character }: vscode.Position): Position {
  return { line, character };
}

function ownRange({ start, end }: Range): vscode.Range {
  return new vscode.Range(start.line, start.character, end.line, end.character);
}
