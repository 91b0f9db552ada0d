// The board as an editor of the file: it carries messages between the server and the webview.
// VS Code gives a custom text editor its undo, its saving and its place across a reload.

import * as vscode from "vscode";
import { LSPErrorCodes, ResponseError } from "vscode-languageclient/node";
import type { CaseParams, Change, GestureParams, Range, Request, Requests, ToWebview } from "./protocol";
import type { Server } from "./server";
import { ShownCase } from "./shown-case";
import { applyEdits, showText } from "./text";

const outdated = "The text changed first, so nothing was done. Try again.";

export class BoardEditor {
  readonly shown: ShownCase;
  private cursor = new vscode.Position(0, 0);
  /** The newest request for the board. Replies to older ones are dropped. */
  private refreshing?: Promise<void>;
  private disposed = false;

  private readonly requests: Requests = {
    start: ({ shown }) => {
      if (!this.shown.followsCursor) this.shown.keep(shown);
      return this.refresh();
    },
    change: (change) => this.change(change).finally(() => this.refresh()),
    reveal: (range) => this.reveal(range),
    whatIf: (params) => this.server.askOfCase("whatIf", params),
    play: (params) => this.server.askOfCase("play", params),
    pick: async (titles) => vscode.window.showQuickPick(titles, { placeHolder: "Transform this case" }),
    copyOut: (params) => this.copyOut(params),
  };

  constructor(
    readonly document: vscode.TextDocument,
    readonly panel: vscode.WebviewPanel,
    private readonly server: Server,
  ) {
    this.shown = new ShownCase(document);
    const subscriptions = vscode.Disposable.from(
      panel.webview.onDidReceiveMessage((request: Request) => this.answer(request)),
      server.onDidChangeBoard(() => this.refresh()),
      vscode.window.onDidChangeTextEditorSelection(({ textEditor, kind }) => {
        if (textEditor.document !== document) return;
        this.cursor = textEditor.selection.active;
        // A cursor that an edit or an undo has pushed comes with no kind.
        if (kind !== undefined) this.followCursor(this.cursor);
      }),
      vscode.workspace.onDidChangeTextDocument((event) => {
        if (event.document === document && event.contentChanges.length > 0)
          this.shown.onEdit(event.reason !== undefined);
      }),
    );
    panel.onDidDispose(() => {
      this.disposed = true;
      subscriptions.dispose();
    });
  }

  activate(): void {
    this.panel.reveal(this.panel.viewColumn);
  }

  /** VS Code leaves the keys with nobody if it hears late that the board had lost them, so the page takes them. */
  focus(): void {
    this.activate();
    this.post({ type: "focus" });
  }

  showCase(number: number): void {
    this.shown.keep(number);
    void this.refresh();
  }

  followCursor(cursor: vscode.Position): void {
    this.cursor = cursor;
    this.shown.followsCursor = true;
    void this.refresh();
  }

  private async answer({ id, method, params }: Request): Promise<void> {
    try {
      this.post({ type: "reply", id, result: await this.requests[method](params as never) });
    } catch (error) {
      this.post({ type: "reply", id, refusal: describe(error) });
    }
  }

  private async change(change: Change): Promise<void> {
    if (change.type === "gesture") {
      await this.applyGesture(change.params, change.caseAfter);
    } else if (change.type === "showCase") {
      this.shown.keep(change.case);
    } else {
      if (change.hasFocus) await this.untilActive();
      if (this.panel.active) await vscode.commands.executeCommand(change.command);
    }
  }

  /** Undo and save go to the active editor, and VS Code learns of a click in a webview only a moment later. */
  private async untilActive(): Promise<void> {
    if (this.panel.active) return;
    await new Promise<void>((resolve) => {
      const listener = this.panel.onDidChangeViewState(() => {
        listener.dispose();
        resolve();
      });
      this.activate();
    });
  }

  /** Resolves once the webview has been sent this board or a newer one. */
  private refresh(): Promise<void> {
    const refreshing: Promise<void> = this.ask().then((message) => {
      if (this.refreshing !== refreshing) return this.refreshing;
      if (message.type === "board" && this.shown.followsCursor) this.shown.number = message.board.case;
      this.post(message);
      return undefined;
    });
    return (this.refreshing = refreshing);
  }

  private async ask(): Promise<ToWebview> {
    if (this.document.languageId !== "snake") return { type: "noBoard", reason: "This file is not a level." };
    const textDocument = { uri: this.document.uri.toString(), version: this.document.version };
    const { followsCursor, number } = this.shown;
    const position = { line: this.cursor.line, character: this.cursor.character };
    try {
      const board = await this.server.board({ textDocument, position, case: followsCursor ? undefined : number });
      if (board) return { type: "board", board, followsCursor };
      return { type: "noBoard", reason: "This file has no case yet.", empty: textDocument };
    } catch (error) {
      return { type: "noBoard", reason: describe(error) };
    }
  }

  private async applyGesture(params: GestureParams, caseAfter: number): Promise<void> {
    const edits = await this.server.gesture(params);
    if (this.document.version !== params.textDocument.version) throw new Error(outdated);
    await this.shown.keepThrough(() => applyEdits(this.document, edits), params.case || 1, caseAfter);
  }

  private async copyOut(params: CaseParams): Promise<void> {
    const content = await this.server.askOfCase<string>("caseText", params);
    await showText(await vscode.workspace.openTextDocument({ language: "snake", content }));
  }

  private async reveal({ start, end }: Range): Promise<void> {
    const editor = await showText(this.document);
    editor.selection = new vscode.Selection(end.line, end.character, start.line, start.character);
    editor.revealRange(editor.selection, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
  }

  private post(message: ToWebview): void {
    if (!this.disposed) void this.panel.webview.postMessage(message);
  }
}

function describe(error: unknown): string {
  if (error instanceof ResponseError && error.code === LSPErrorCodes.ContentModified) return outdated;
  return error instanceof Error ? error.message : String(error);
}
