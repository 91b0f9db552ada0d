// Runs the language server, from the first level that is opened.

import * as vscode from "vscode";
import { LanguageClient, type Middleware, State, type TextEdit } from "vscode-languageclient/node";
import { findFault, findProgram } from "./program";
import type { Board, GestureParams, Place } from "./protocol";

/** Two columns clear of the widest pair on a judge's board. */
const roleColumn = 7;

export class Server {
  private readonly output = vscode.window.createOutputChannel("Snake Levels", { log: true });
  private readonly boardChanged = new vscode.EventEmitter<void>();
  /** Undefined until the first start; resolves to undefined after a start that failed. */
  private client?: Promise<LanguageClient | undefined>;

  /** Fires when asking for a board again may give another. */
  readonly onDidChangeBoard = this.boardChanged.event;

  constructor(private readonly context: vscode.ExtensionContext) {
    const startFor = (document: vscode.TextDocument) => {
      if (document.languageId === "snake") this.client ??= this.start();
    };
    vscode.workspace.textDocuments.forEach(startFor);
    context.subscriptions.push(
      this.output,
      this.boardChanged,
      vscode.workspace.onDidOpenTextDocument(startFor),
      vscode.workspace.onDidChangeConfiguration((event) => this.onSettingsChanged(event)),
    );
  }

  async restart(): Promise<void> {
    this.client = this.stop().then(() => this.start());
    await this.client;
    this.boardChanged.fire();
  }

  async stop(): Promise<void> {
    const client = await this.client;
    // The client kills a server that does not stop in time, and then rejects.
    await client?.dispose().catch((error: unknown) => this.output.warn(String(error)));
  }

  async board({ uri, position }: Place): Promise<Board | null> {
    return (await this.running()).sendRequest("snakels/board", { textDocument: { uri }, position });
  }

  async gesture(params: GestureParams): Promise<vscode.TextEdit[]> {
    const client = await this.running();
    return client.protocol2CodeConverter.asTextEdits(await client.sendRequest<TextEdit[]>("snakels/gesture", params));
  }

  private async onSettingsChanged(event: vscode.ConfigurationChangeEvent): Promise<void> {
    if (!this.client || !event.affectsConfiguration("snakels")) return;
    if (event.affectsConfiguration("snakels.path")) {
      await this.restart();
    } else {
      const settings = { snakels: vscode.workspace.getConfiguration().get("snakels") };
      await (await this.client)?.sendNotification("workspace/didChangeConfiguration", { settings });
    }
  }

  private async running(): Promise<LanguageClient> {
    const client = await this.client;
    if (!client || client.state === State.Stopped) throw new Error("The server is not running.");
    return client;
  }

  private async start(): Promise<LanguageClient | undefined> {
    const program = findProgram(this.context);
    const fault = await findFault(program);
    if (fault) {
      void this.explain(`The Snake server cannot start: "${program.command}" ${fault}.`);
      return undefined;
    }
    const client = new LanguageClient(
      "snakels",
      "Snake Levels",
      { command: program.command, args: ["lsp"], options: { cwd: program.cwd } },
      {
        documentSelector: [{ language: "snake" }],
        outputChannel: this.output,
        middleware: this.middleware(),
      },
    );
    client.onNotification("snakels/boardChanged", () => this.boardChanged.fire());
    // The client tells the user itself if this fails.
    return client.start().then(
      () => client,
      () => undefined,
    );
  }

  private middleware(): Middleware {
    return {
      // Firing only once the text is sent keeps a board request from overtaking it.
      didOpen: (document, next) => next(document).then(() => this.boardChanged.fire()),
      didChange: (event, next) => next(event).then(() => this.boardChanged.fire()),
      didClose: (document, next) => next(document).then(() => this.boardChanged.fire()),
      // VS Code's padding is so thin that "2 1" runs into "2 unlocks 1". This lines the roles up instead.
      provideInlayHints: async (document, range, token, next) =>
        (await next(document, range, token))?.map((hint) => {
          if (hint.paddingLeft && typeof hint.label === "string") {
            hint.label = " ".repeat(Math.max(1, roleColumn - hint.position.character)) + hint.label;
          }
          return hint;
        }),
      provideCodeLenses: async (document, token, next) =>
        (await next(document, token))?.flatMap((lens) => [
          lens,
          new vscode.CodeLens(lens.range, {
            title: "Board",
            command: "snakels.showBoard",
            arguments: [document.uri, lens.range.start],
          }),
        ]),
    };
  }

  private async explain(message: string): Promise<void> {
    this.output.error(message);
    const advice = "Correct snakels.path, or clear it to use the bundled server.";
    if (await vscode.window.showErrorMessage(`${message} ${advice}`, "Open Settings")) {
      await vscode.commands.executeCommand("workbench.action.openSettings", "snakels.path");
    }
  }
}
