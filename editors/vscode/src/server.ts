// Runs the language server, from the first level that is opened.

import * as vscode from "vscode";
import { type DynamicFeature, LanguageClient, type Middleware, State } from "vscode-languageclient/node";
import { findProgram, whyUnfit } from "./program";
import { executeCommand } from "./route";

type Watching = DynamicFeature<unknown> | undefined;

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
    this.client = this.start(this.client);
    await this.client;
    this.boardChanged.fire();
  }

  async stop(client = this.client): Promise<void> {
    // The client kills a server that does not stop in time, and then rejects.
    await (await client)?.dispose().catch((error: unknown) => this.output.warn(String(error)));
  }

  async request(method: string, params: object): Promise<unknown> {
    const client = await this.client;
    if (!client || client.state === State.Stopped) throw new Error("The server is not running.");
    return client.sendRequest(method, params);
  }

  /** Opens or closes a document for the server alone. */
  async setOpen(document: vscode.TextDocument, isOpen: boolean): Promise<void> {
    const client = await this.client;
    const feature = isOpen ? client?.getFeature("textDocument/didOpen") : client?.getFeature("textDocument/didClose");
    await feature?.getProvider(document)?.send(document);
  }

  /** The server has the client watch for answer files only inside the workspace. This adds a level's own folder. */
  private async onOpenOrClose({ uri }: vscode.TextDocument, isOpen: boolean): Promise<void> {
    this.boardChanged.fire();
    if (uri.scheme !== "file" || vscode.workspace.getWorkspaceFolder(uri)) return;
    // The client's types leave this feature out.
    const files = (await this.client)?.getFeature("workspace/didChangeWatchedFiles" as never) as Watching;
    const watchers = [{ globPattern: { baseUri: vscode.Uri.joinPath(uri, "..").toString(), pattern: "*" } }];
    if (isOpen) files?.register({ id: uri.path, registerOptions: { watchers } });
    else files?.unregister(uri.path);
  }

  /** The client itself passes the other settings on. */
  private async onSettingsChanged(event: vscode.ConfigurationChangeEvent): Promise<void> {
    const needsRestart = ["snakels.path", "snakels.trace"].some((setting) => event.affectsConfiguration(setting));
    if (this.client && needsRestart) await this.restart();
  }

  private async start(previous?: Promise<LanguageClient | undefined>): Promise<LanguageClient | undefined> {
    const program = findProgram(this.context);
    const fault = await whyUnfit(program);
    // Not sooner: the client is telling its server of the changed setting, and fails loudly if stopped in the act.
    if (previous) await this.stop(previous);
    if (fault) {
      void this.explain(`The Snake server cannot start: ${fault}`);
      return undefined;
    }
    const client = new LanguageClient(
      "snakels",
      "Snake Levels",
      { command: program.command, args: ["lsp"], options: { cwd: program.cwd } },
      {
        documentSelector: [{ language: "snake" }],
        outputChannel: this.output,
        traceOutputChannel: this.traceChannel(),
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

  /** The client traces only to a channel at the level Trace, which an extension cannot set. So it gets a stand-in. */
  private traceChannel(): vscode.LogOutputChannel {
    const isOn = vscode.workspace.getConfiguration("snakels").get("trace.server") !== "off";
    return {
      ...this.output,
      logLevel: isOn ? vscode.LogLevel.Trace : vscode.LogLevel.Off,
      onDidChangeLogLevel: new vscode.EventEmitter<vscode.LogLevel>().event,
      trace: (message) => this.output.info(message),
    };
  }

  private middleware(): Middleware {
    return {
      executeCommand,
      // Firing only once the text is sent keeps a board request from overtaking it.
      didOpen: (document, next) => next(document).then(() => void this.onOpenOrClose(document, true)),
      didChange: (event, next) => next(event).then(() => this.boardChanged.fire()),
      didClose: (document, next) => next(document).then(() => void this.onOpenOrClose(document, false)),
      // VS Code's padding is so thin that "2 1" runs into "2 unlocks 1". This lines the roles up instead.
      provideInlayHints: async (document, range, token, next) =>
        (await next(document, range, token))?.map((hint) => {
          if (hint.paddingLeft && typeof hint.label === "string") {
            hint.label = " ".repeat(Math.max(1, roleColumn - hint.position.character)) + hint.label;
          }
          return hint;
        }),
      // "Board" goes first, where no long reason for -1 can push it out of view.
      provideCodeLenses: async (document, token, next) =>
        (await next(document, token))?.flatMap((lens) => [
          new vscode.CodeLens(lens.range, {
            title: "Board",
            command: "snakels.showBoard",
            arguments: [document.uri, lens.range.start],
          }),
          lens,
        ]),
    };
  }

  private async explain(message: string): Promise<void> {
    this.output.error(message);
    if (await vscode.window.showErrorMessage(message, "Open Settings")) {
      await vscode.commands.executeCommand("workbench.action.openSettings", "snakels.path");
    }
  }
}
