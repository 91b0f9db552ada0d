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
  | { kind: "resize"; height: number; width: number };

export interface GestureParams {
  textDocument: { uri: string; version: number };
  case: number;
  gesture: Gesture;
}

/** The place in a document that the board shows. The webview keeps it across a reload. */
export interface Place {
  uri: string;
  position: Position;
}

export type ToWebview =
  | { type: "board"; board: Board; place: Place }
  | { type: "noBoard"; reason: string }
  // Answers a gesture, an undo or a redo, after the board that resulted from it.
  | { type: "done"; refusal?: string };

export type ToExtension =
  | { type: "ready" }
  | { type: "gesture"; params: GestureParams }
  | { type: "reveal"; range: Range }
  | { type: "undo" | "redo" };
