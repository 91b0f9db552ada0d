// Joins Monaco's own LSP client to the server, and adds what that client lacks.

import * as monaco from "monaco-editor";
import { isOutdated, messageOf } from "../../board/src/page";
import type { Position, Range, TextEdit } from "../../board/src/protocol";
import type { Message, Server } from "./server";
import type { Text } from "./text";
import { element, onClick, say, warn } from "./ui";

type Transport = ConstructorParameters<typeof monaco.lsp.MonacoLspClient>[0];

interface Capabilities {
  workspace: object;
  textDocument: { completion: { completionItem: object } };
}

interface ApplyEdit {
  edit: { documentChanges: [{ textDocument: { uri: string; version: number }; edits: TextEdit[] }] };
}

interface InlayHint {
  position: Position;
  label: string;
  paddingLeft?: boolean;
}

interface Progress {
  token: string;
  value: { kind: "begin" | "report" | "end"; title?: string; message?: string };
}

/** Monaco lays out every lens, in view or not. The board has the answers of later cases. */
const maxLenses = 1000;

/** Resolves once the text is open in the server. */
export function startClient(server: Server, text: Text): Promise<void> {
  addHandlers(server, text);
  showProgress(server);
  return new Promise((opened) => {
    let deliver: (message: Message) => void;
    // The client logs an error for whatever it hears of a text that is closed.
    const isClosed = ({ uri }: { uri: string }) => uri !== text.document.uri;
    const send = async ({ id, method, params }: Message) => {
      if (method === "textDocument/didOpen") opened();
      // server.ts answers the server's requests, and sends "initialized", by itself.
      if (!method || method === "initialized") return;
      const about = (params as { textDocument?: { uri: string } }).textDocument;
      // The client puts the URIs of its notifications in lower case, but not those of its requests.
      if (about) about.uri = text.uris.find((uri) => uri.toLowerCase() === about.uri) ?? about.uri;
      if (id === undefined) {
        server.notify(method, params);
        return;
      }
      const reply = await ask(server, method, params);
      deliver(about && isClosed(about) ? { id, result: null } : { id, ...reply });
    };
    const state = { value: { state: "open" }, onChange: new monaco.Emitter().event };
    const setListener = (listener: typeof deliver) => (deliver = listener);
    new monaco.lsp.MonacoLspClient({ state, send, setListener } as unknown as Transport);
    server.handlers["textDocument/publishDiagnostics"] = (params) => {
      if (!isClosed(params)) deliver({ method: "textDocument/publishDiagnostics", params });
    };
    server.handlers["workspace/inlayHint/refresh"] = () => deliver({ id: 0, method: "workspace/inlayHint/refresh" });
  });
}

/** Passes one of the client's requests on, and adapts the reply. */
async function ask(server: Server, method: string, params: unknown): Promise<Message> {
  // Nothing here formats on saving, so a refusal is always news.
  if (method === "textDocument/formatting") Object.assign((params as { options: object }).options, { explain: true });
  try {
    const result = await (method === "initialize" ? server.connect(extend(params)) : server.request(method, params));
    if (method === "textDocument/inlayHint") (result as InlayHint[]).forEach(lineUp);
    if (method === "textDocument/codeLens") return { result: (result as object[]).slice(0, maxLenses) };
    // The client drops an action that has a command and no kind.
    if (method === "textDocument/codeAction") return { result: (result as object[]).map((a) => ({ kind: "", ...a })) };
    return { result };
  } catch (error) {
    if (method === "workspace/executeCommand" && !isOutdated(error)) warn(messageOf(error));
    return { error: error as Error };
  }
}

/** Puts the lines' roles in a column. With Monaco's thin padding, "2 1" would run into "2 unlocks 1". */
function lineUp(hint: InlayHint): void {
  if (hint.paddingLeft) hint.label = " ".repeat(Math.max(1, 7 - hint.position.character)) + hint.label;
}

/** The client's capabilities, with those that this file adds. */
function extend(initializeParams: unknown): object {
  const { workspace, textDocument } = (initializeParams as { capabilities: Capabilities }).capabilities;
  Object.assign(textDocument.completion.completionItem, { snippetSupport: true });
  const more = { applyEdit: true, workspaceEdit: { documentChanges: true }, codeLens: { refreshSupport: true } };
  const window = { workDoneProgress: true, showDocument: { support: true } };
  return { textDocument, workspace: { ...workspace, ...more }, window };
}

function addHandlers(server: Server, text: Text): void {
  // When any provider of lenses fires, Monaco asks them all again.
  const lensesChanged = new monaco.Emitter<never>();
  monaco.languages.registerCodeLensProvider("snake", {
    onDidChange: lensesChanged.event,
    provideCodeLenses: () => undefined,
  });
  const refreshLenses = () => lensesChanged.fire(undefined as never);
  // On losing the focus, Monaco drops a refresh that it was about to make.
  text.editor.onDidBlurEditorText(() => setTimeout(refreshLenses));
  Object.assign(server.handlers, {
    "workspace/codeLens/refresh": refreshLenses,
    "window/showMessage": ({ type, message }: { type: number; message: string }) => (type < 3 ? warn : say)(message),
    "window/showDocument": ({ selection }: { selection?: Range }) => {
      if (selection) text.reveal(selection);
      return { success: selection !== undefined };
    },
    "workspace/applyEdit": ({ edit }: ApplyEdit) => {
      const [{ textDocument, edits }] = edit.documentChanges;
      return { applied: textDocument.uri === text.document.uri && text.apply(edits, textDocument.version) };
    },
  });
}

/** Shows the latest news of a long search, with a button that stops it. */
function showProgress(server: Server): void {
  const titles = new Map<string, string>();
  server.handlers["$/progress"] = ({ token, value: { kind, title, message } }: Progress) => {
    if (title) titles.set(token, title);
    if (kind === "end") titles.delete(token);
    element("progress").hidden = titles.size === 0;
    if (kind !== "end") element("search").textContent = [titles.get(token), message].filter(Boolean).join(": ");
  };
  onClick({ stop: () => titles.forEach((_, token) => server.notify("window/workDoneProgress/cancel", { token })) });
  server.onRestart.push(() => {
    titles.clear();
    element("progress").hidden = true;
  });
}
