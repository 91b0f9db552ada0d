// The text behind a board.

import * as vscode from "vscode";

export function visibleEditor(document: vscode.TextDocument): vscode.TextEditor | undefined {
  const editors = [vscode.window.activeTextEditor, ...vscode.window.visibleTextEditors];
  return editors.find((editor) => editor?.document === document);
}

export function textTabs(uri: vscode.Uri): vscode.Tab[] {
  return vscode.window.tabGroups.all
    .flatMap((group) => group.tabs)
    .filter(({ input }) => input instanceof vscode.TabInputText && input.uri.toString() === uri.toString());
}

/** Focuses the text where it is already visible, or else in the first column. */
export function showText(document: vscode.TextDocument): Thenable<vscode.TextEditor> {
  return vscode.window.showTextDocument(document, visibleEditor(document)?.viewColumn ?? vscode.ViewColumn.One);
}

/** VS Code empties and closes an untitled text when it opens a custom editor on it. This puts the text back. */
export async function keepingUntitled(
  { document, viewColumn }: vscode.TextEditor,
  openCustomEditor: () => Thenable<unknown>,
): Promise<vscode.TextEditor> {
  const { uri, languageId } = document;
  const text = document.getText();
  await openCustomEditor();
  const editor = await vscode.window.showTextDocument(uri, { viewColumn, preview: false });
  if (editor.document.getText() === "") await editor.edit((edit) => edit.insert(new vscode.Position(0, 0), text));
  await vscode.languages.setTextDocumentLanguage(editor.document, languageId);
  return editor;
}

/** Makes the edits as one undo step. A workspace edit would change a read-only file, so a text editor is preferred. */
export async function applyEdits(document: vscode.TextDocument, edits: vscode.TextEdit[]): Promise<void> {
  const { version } = document;
  const editor = visibleEditor(document);
  let accepted = true;
  if (editor) {
    accepted = await editor.edit((text) => edits.forEach((edit) => replace(text, edit)));
  } else if (!isReadOnlyBySettings(document)) {
    const edit = new vscode.WorkspaceEdit();
    edit.set(document.uri, edits);
    accepted = await vscode.workspace.applyEdit(edit);
  }
  if (!accepted) throw new Error("VS Code could not change the text.");
  if (document.version === version) throw new Error("The file is read-only.");
}

/** VS Code moves every lens for each line that is replaced, but only once for lines that are deleted or inserted. */
function replace(text: vscode.TextEditorEdit, { range, newText }: vscode.TextEdit): void {
  const isLong = range.end.line - range.start.line > 100;
  if (isLong) text.insert(range.start, newText);
  text.replace(range, isLong ? "" : newText);
}

function isReadOnlyBySettings(document: vscode.TextDocument): boolean {
  const folder = vscode.workspace.getWorkspaceFolder(document.uri);
  const matches = (glob: string) =>
    vscode.languages.match([{ pattern: glob }, { pattern: new vscode.RelativePattern(folder ?? "/", glob) }], document);
  const isListedIn = (setting: string) =>
    Object.entries(vscode.workspace.getConfiguration("files", document).get(setting, {})).some(
      ([glob, isOn]) => isOn && matches(glob),
    );
  return (
    vscode.workspace.fs.isWritableFileSystem(document.uri.scheme) === false ||
    (isListedIn("readonlyInclude") && !isListedIn("readonlyExclude"))
  );
}
