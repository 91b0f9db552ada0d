// The extension's side of the board: it follows the cursor, and carries messages between the server and the webview.

import * as vscode from "vscode";
import { LSPErrorCodes, ResponseError } from "vscode-languageclient/node";
import { page } from "./page";
import type { GestureParams, Place, Position, Range, ToExtension, ToWebview } from "./protocol";
import type { Server } from "./server";

const viewType = "snakels.board";
const outdated = "The text changed first, so nothing was drawn. Try again.";

export class BoardPanel {
  private static current?: BoardPanel;
  /** The newest request for the board. Replies to older ones are dropped. */
  private refreshing?: Promise<void>;
  private disposed = false;

  static register(extensionUri: vscode.Uri, server: Server): vscode.Disposable[] {
    // The lens passes a position, the title bar a URI and its editor group, the palette nothing.
    const show = async (uri?: unknown, position?: unknown) => {
      const document =
        uri instanceof vscode.Uri
          ? await vscode.workspace.openTextDocument(uri)
          : vscode.window.activeTextEditor?.document;
      if (document?.languageId !== "snake") return;
      const editor = await showEditor(document.uri);
      if (position instanceof vscode.Position) editor.selection = new vscode.Selection(position, position);
      if (this.current) {
        this.current.follow(editor);
        this.current.panel.reveal();
      } else {
        const panel = vscode.window.createWebviewPanel(viewType, "Board", vscode.ViewColumn.Beside);
        this.current = new BoardPanel(panel, extensionUri, server, placeOf(editor));
      }
    };
    return [
      vscode.commands.registerCommand("snakels.showBoard", show),
      vscode.window.registerWebviewPanelSerializer(viewType, {
        deserializeWebviewPanel: async (panel, state?: { place?: Place }) => {
          if (this.current || !state?.place) {
            panel.dispose();
            return;
          }
          this.current = new BoardPanel(panel, extensionUri, server, state.place);
          // The level's tab may be hidden, and so not loaded yet. If its file is gone, the board says so.
          await vscode.workspace.openTextDocument(vscode.Uri.parse(state.place.uri)).then(undefined, () => undefined);
        },
      }),
    ];
  }

  private constructor(
    private readonly panel: vscode.WebviewPanel,
    extensionUri: vscode.Uri,
    private readonly server: Server,
    private place: Place,
  ) {
    const subscriptions = [
      panel.webview.onDidReceiveMessage((message: ToExtension) => this.receive(message)),
      server.onDidChangeBoard(() => this.refresh()),
      vscode.window.onDidChangeActiveTextEditor((editor) => this.follow(editor)),
      vscode.window.onDidChangeTextEditorSelection(({ textEditor }) => this.follow(textEditor)),
    ];
    panel.onDidDispose(() => {
      this.disposed = true;
      BoardPanel.current = undefined;
      vscode.Disposable.from(...subscriptions).dispose();
    });
    panel.webview.options = {
      enableScripts: true,
      localResourceRoots: ["out", "media"].map((folder) => vscode.Uri.joinPath(extensionUri, folder)),
    };
    panel.webview.html = page(panel.webview, extensionUri);
  }

  private follow(editor?: vscode.TextEditor): void {
    if (editor?.document.languageId !== "snake") return;
    this.place = placeOf(editor);
    void this.refresh();
  }

  private async receive(message: ToExtension): Promise<void> {
    if (message.type === "ready") {
      await this.refresh();
    } else if (message.type === "reveal") {
      await this.reveal(message.range);
    } else {
      const change = message.type === "gesture" ? this.applyGesture(message.params) : this.history(message.type);
      const refusal = await change.then(() => undefined, describe);
      await this.refresh();
      this.post({ type: "done", refusal });
    }
  }

  /** Resolves once the webview has been sent this board or a newer one. */
  private refresh(): Promise<void> {
    const refreshing: Promise<void> = this.ask().then((message) =>
      this.refreshing === refreshing ? this.post(message) : this.refreshing,
    );
    return (this.refreshing = refreshing);
  }

  private async ask(): Promise<ToWebview> {
    const { place } = this;
    if (findDocument(place.uri)?.languageId !== "snake") {
      return { type: "noBoard", reason: "Open a level to see its board." };
    }
    try {
      const board = await this.server.board(place);
      return board ? { type: "board", board, place } : { type: "noBoard", reason: "This file has no case yet." };
    } catch (error) {
      return { type: "noBoard", reason: describe(error) };
    }
  }

  private async applyGesture(params: GestureParams): Promise<void> {
    const edits = await this.server.gesture(params);
    const document = findDocument(params.textDocument.uri);
    if (document?.version !== params.textDocument.version) throw new Error(outdated);
    const edit = new vscode.WorkspaceEdit();
    edit.set(document.uri, edits);
    if (!(await vscode.workspace.applyEdit(edit))) throw new Error("VS Code could not change the text.");
  }

  /** VS Code's undo acts on whatever has the focus, so the text borrows it. */
  private async history(command: "undo" | "redo"): Promise<void> {
    await showEditor(vscode.Uri.parse(this.place.uri));
    await vscode.commands.executeCommand(command);
    this.panel.reveal();
  }

  private async reveal({ start, end }: Range): Promise<void> {
    const editor = await showEditor(vscode.Uri.parse(this.place.uri));
    editor.selection = new vscode.Selection(end.line, end.character, start.line, start.character);
    editor.revealRange(editor.selection, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
  }

  private post(message: ToWebview): void {
    if (this.disposed) return;
    this.panel.title = `Board: ${vscode.Uri.parse(this.place.uri).path.split("/").pop() ?? ""}`;
    void this.panel.webview.postMessage(message);
  }
}

function placeOf({ document, selection }: vscode.TextEditor): Place {
  const position: Position = { line: selection.active.line, character: selection.active.character };
  return { uri: document.uri.toString(), position };
}

function findDocument(uri: string): vscode.TextDocument | undefined {
  return vscode.workspace.textDocuments.find((document) => document.uri.toString() === uri);
}

/** Focuses a document where it is already visible, or else in the first column. */
function showEditor(uri: vscode.Uri): Thenable<vscode.TextEditor> {
  const editors = [vscode.window.activeTextEditor, ...vscode.window.visibleTextEditors];
  const visible = editors.find((editor) => editor?.document.uri.toString() === uri.toString());
  return vscode.window.showTextDocument(uri, { viewColumn: visible?.viewColumn ?? vscode.ViewColumn.One });
}

function describe(error: unknown): string {
  if (error instanceof ResponseError && error.code === LSPErrorCodes.ContentModified) return outdated;
  return error instanceof Error ? error.message : String(error);
}
