// The text in Monaco, in LSP's terms, and the line under it.

import * as monaco from "monaco-editor";
import { endOfChanges } from "../../board/src/change";
import type { DocumentVersion, Position, Range, TextEdit } from "../../board/src/protocol";
import { contributes } from "../../vscode/package.json";
import { startWorker } from "./embedded";
import { element, onClick, warn } from "./ui";

/** For light and for dark. The keys are the server's semantic tokens. */
const tokenColours = {
  keyword: ["1d63d1", "7db7ff"],
  function: ["1f7a4d", "5ccb92"],
  string: ["9a6700", "fbcb45"],
  type: ["9333ea", "cb9bff"],
  comment: ["1f2933", "e3e6ea"],
};

/** What the VS Code extension sets for levels, so that typing is the same in both. */
const sharedOptions = Object.fromEntries(
  Object.entries(contributes.configurationDefaults["[snake]"]).map(([key, value]) => [
    key.replace("editor.", ""),
    value,
  ]),
);

export class Text {
  readonly editor: monaco.editor.IStandaloneCodeEditor;
  /** Of each text that has been open. */
  readonly uris: string[] = [];
  /** How many problems the user has gone to since the text last changed. */
  private visited = 0;

  constructor() {
    self.MonacoEnvironment = { getWorker: () => startWorker("monaco-worker") };
    monaco.languages.register({ id: "snake" });
    followSystemTheme();
    this.editor = monaco.editor.create(element("text"), {
      ...sharedOptions,
      model: null,
      ariaLabel: "The level's text. Escape and then Tab leaves it, and F6 goes to the board.",
      automaticLayout: true,
      dropIntoEditor: { enabled: false },
      fixedOverflowWidgets: true,
      fontSize: 14,
      minimap: { enabled: false },
      padding: { top: 8 },
      unusualLineTerminators: "off",
    });
    this.editor.onKeyDown(({ browserEvent: { key } }) => {
      if (key !== "Tab" && key !== "Shift") this.editor.updateOptions({ tabFocusMode: key === "Escape" });
    });
    this.editor.onDidBlurEditorText(() => this.editor.updateOptions({ tabFocusMode: false }));
    monaco.editor.onDidChangeMarkers(() => this.showProblems());
    this.editor.onDidChangeModelContent(() => (this.visited = 0));
    onClick({
      problems: () => this.goToProblem(),
      fix: () => this.listFixes(),
      format: () => this.editor.trigger("button", "editor.action.formatDocument", undefined),
    });
  }

  get model(): monaco.editor.ITextModel {
    const model = this.editor.getModel();
    if (!model) throw new Error("no text is open");
    return model;
  }

  get document(): DocumentVersion {
    return { uri: this.model.uri.toString(true), version: this.model.getVersionId() };
  }

  get problems(): [errors: monaco.editor.IMarker[], warnings: monaco.editor.IMarker[]] {
    const markers = monaco.editor.getModelMarkers({ resource: this.model.uri });
    const having = (severity: monaco.MarkerSeverity) => markers.filter((marker) => marker.severity === severity);
    return [having(monaco.MarkerSeverity.Error), having(monaco.MarkerSeverity.Warning)];
  }

  /** Each text is a new document, with an undo history of its own. Messages take its name from its URI. */
  open(name: string, text: string): void {
    const old = this.editor.getModel();
    const path = `/${this.uris.length}/${name.replace(/[%/]/g, encodeURIComponent)}`;
    const uri = monaco.Uri.from({ scheme: "draft", path });
    this.uris.push(uri.toString(true));
    this.editor.setModel(monaco.editor.createModel(text, "snake", uri));
    old?.dispose();
    this.visited = 0;
    this.showProblems();
  }

  /** Makes the edits as one undo step. Reports whether the text still had that version. */
  apply(edits: TextEdit[], version: number): boolean {
    if (version !== this.document.version) return false;
    const operations = edits.map(({ range, newText }) => ({ range: toMonaco(range), text: newText }));
    this.model.pushStackElement();
    this.model.pushEditOperations(this.editor.getSelections(), operations, () => null);
    this.model.pushStackElement();
    return true;
  }

  reveal(range: Range): void {
    this.select(toMonaco(range));
  }

  scrollTo(range: Range): void {
    this.editor.revealRangeNearTop(toMonaco(range), monaco.editor.ScrollType.Immediate);
  }

  onEdit(listener: (end: Position) => void): void {
    this.editor.onDidChangeModelContent(({ changes }) =>
      listener(fromMonaco(this.model.getPositionAt(endOfChanges(changes)))),
    );
  }

  /** Hears of the user's moves and jumps, and not of a cursor that an edit has pushed. */
  onCursor(listener: (position: Position) => void): void {
    this.editor.onDidChangeCursorSelection(({ source, selection, modelVersionId, oldModelVersionId }) => {
      const isEdit = source === "modelChange" || modelVersionId !== oldModelVersionId;
      if (!isEdit) listener(fromMonaco(selection.getPosition()));
    });
  }

  private select(range: monaco.IRange): void {
    this.editor.setSelection(range);
    this.editor.revealRangeInCenterIfOutsideViewport(range);
    this.editor.focus();
  }

  /** Monaco's own panel for this cuts long messages off, and stays open after the fix. */
  private goToProblem(): void {
    const problems = this.problems.flat();
    const problem = problems[this.visited++ % problems.length];
    if (!problem) return;
    this.select(problem);
    warn(`Line ${problem.startLineNumber}: ${problem.message}`, { "Fix…": () => this.listFixes() });
  }

  private listFixes(): void {
    this.editor.focus();
    this.editor.trigger("button", "editor.action.quickFix", undefined);
  }

  private showProblems(): void {
    const [errors, warnings] = this.problems;
    const count = (n: number, noun: string) => (n === 0 ? [] : `${n} ${noun}${n === 1 ? "" : "s"}`);
    const summary = [count(errors.length, "error"), count(warnings.length, "warning")].flat().join(", ");
    element("problems").textContent = summary || "No problems";
    element("problems").className = errors.length > 0 ? "error" : "";
  }
}

function followSystemTheme(): void {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const apply = () => {
    const shade = Number(dark.matches);
    monaco.editor.defineTheme("snakels", {
      base: dark.matches ? "vs-dark" : "vs",
      inherit: true,
      rules: Object.entries(tokenColours).map(([token, colours]) => ({ token, foreground: colours[shade] })),
      colors: {
        "editor.background": dark.matches ? "#1b1d22" : "#ffffff",
        "editorCodeLens.foreground": dark.matches ? "#7db7ff" : "#1d63d1",
        "editorInlayHint.foreground": dark.matches ? "#8a93a0" : "#737c89",
        "editorInlayHint.background": "#00000000",
      },
    });
    monaco.editor.setTheme("snakels");
  };
  dark.addEventListener("change", apply);
  apply();
}

function toMonaco({ start, end }: Range): monaco.Range {
  return new monaco.Range(start.line + 1, start.character + 1, end.line + 1, end.character + 1);
}

function fromMonaco({ lineNumber, column }: monaco.IPosition): Position {
  return { line: lineNumber - 1, character: column - 1 };
}
