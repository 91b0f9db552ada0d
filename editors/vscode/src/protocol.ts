// The board messages of docs/protocol.md, and those between the extension and its webview.

export interface Position {
  line: number;
  character: number;
}

export interface Range {
  start: Position;
  end: Position;
}

export interface Cell {
  row: number;
  col: number;
}

export interface Item extends Cell {
  range: Range;
}

export interface Bean extends Item {
  number: number;
  key?: number;
  eatenAt?: number;
}

export interface Problem {
  severity: "error" | "warning";
  message: string;
  range: Range;
  cells: Cell[];
}

export interface Board {
  uri: string;
  version: number;
  case: number;
  cases: number;
  header: Range;
  height: number;
  width: number;
  snake: (Item & { segment: number })[];
  beans: Bean[];
  walls: Item[];
  cursor: Cell[];
  problems: Problem[];
  answer: {
    status: "solving" | "solved" | "unsolvable" | "gave-up" | "invalid";
    title: string;
    path: Cell[];
    blame: Cell[];
  };
}

export type Gesture =
  | { kind: "toggleWalls" | "addBean" | "drawSnake"; cells: Cell[] }
  | { kind: "moveBean"; bean: number; cells: Cell[] }
  | { kind: "removeBean"; bean: number }
  | { kind: "setKey"; bean: number; key: number }
  | { kind: "resize"; height: number; width: number }
  | { kind: "addCase" };

export interface DocumentVersion {
  uri: string;
  version: number;
}

export interface BoardParams {
  textDocument: { uri: string };
  position: Position;
  case?: number;
}

export interface GestureParams {
  textDocument: DocumentVersion;
  case: number;
  gesture: Gesture;
}

export type ToWebview =
  | { type: "board"; board: Board; followsCursor: boolean }
  // `empty` is the document, if all that it lacks is a case.
  | { type: "noBoard"; reason: string; empty?: DocumentVersion }
  // Answers a change, after the board that resulted from it.
  | { type: "done"; refusal?: string };

export type Command = "undo" | "redo" | "workbench.action.files.save";

export type Change =
  | { type: "gesture"; params: GestureParams; caseAfter: number }
  | { type: "showCase"; case: number }
  | { type: "command"; command: Command };

export type ToExtension =
  | Change
  // `case` is the one that was shown before a reload.
  | { type: "ready"; case?: number }
  | { type: "reveal"; range: Range };
