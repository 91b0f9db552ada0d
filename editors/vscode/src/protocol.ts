// The board messages of docs/board-protocol.md, and those between the extension and its webview.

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

export interface Transform {
  kind: string;
  title: string;
  atCell: boolean;
  case: number;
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
  transforms: Transform[];
  answer: {
    status: "solving" | "solved" | "unsolvable" | "gave-up" | "invalid";
    title: string;
    path: Cell[];
    /** Where to draw each step, in fractions of cells. */
    strokes: [from: Cell, to: Cell][];
    blame: Cell[];
  };
}

export type Gesture =
  | { kind: "toggleWalls" | "addBean" | "drawSnake"; cells: Cell[] }
  | { kind: "moveBean"; bean: number; cells: Cell[] }
  | { kind: "removeBean"; bean: number }
  | { kind: "setKey"; bean: number; key: number }
  | { kind: "resize"; height: number; width: number }
  | { kind: "addCase" }
  | { kind: Transform["kind"]; cells?: [Cell] };

export interface DocumentVersion {
  uri: string;
  version: number;
}

export interface BoardParams {
  textDocument: { uri: string };
  position: Position;
  case?: number;
}

export interface CaseParams {
  textDocument: DocumentVersion;
  case: number;
}

export interface GestureParams extends CaseParams {
  gesture: Gesture;
}

export interface WhatIfParams extends CaseParams {
  bean?: number;
}

export interface Outcome extends Cell {
  effect: "same" | "longer" | "shorter" | "unsolvable" | "solves" | "unknown";
  label: string;
  text: string;
}

export interface WhatIf {
  done: boolean;
  title: string;
  best?: Cell;
  cells: Outcome[];
}

export interface PlayParams extends CaseParams {
  route: string;
  moves?: string;
  hint?: boolean;
}

export interface Play {
  route: string;
  snake: (Cell & { segment: number })[];
  eaten: number[];
  locked: number[];
  won: boolean;
  refused?: Cell;
  next?: Cell;
  message: string;
}

export type Command = "undo" | "redo" | "workbench.action.files.save";

export type Change =
  | { type: "gesture"; params: GestureParams; caseAfter: number }
  | { type: "showCase"; case: number }
  | { type: "command"; command: Command; hasFocus: boolean };

/** What the webview can ask of the extension. */
export interface Requests {
  /** `shown` is the case that was shown before a reload. */
  start(params: { shown?: number }): Promise<void>;
  /** Answered after the board that results from it. */
  change(change: Change): Promise<void>;
  reveal(range: Range): Promise<void>;
  whatIf(params: WhatIfParams): Promise<WhatIf>;
  play(params: PlayParams): Promise<Play>;
  pick(titles: string[]): Promise<string | undefined>;
  copyOut(params: CaseParams): Promise<void>;
}

export interface Request {
  id: number;
  method: keyof Requests;
  params: unknown;
}

export interface Reply<T = unknown> {
  result?: T;
  refusal?: string;
}

export type ToWebview =
  | { type: "focus" }
  | { type: "board"; board: Board; followsCursor: boolean }
  // `empty` is the document, if all that it lacks is a case.
  | { type: "noBoard"; reason: string; empty?: DocumentVersion }
  | ({ type: "reply"; id: number } & Reply);
