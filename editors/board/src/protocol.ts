// The messages of docs/board-protocol.md, as far as the board uses them.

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

export interface Bean extends Cell {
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
}

export interface Summary {
  status: "solving" | "solved" | "unsolvable" | "gave-up" | "invalid";
  summary: string;
  steps?: number;
}

export interface Facts {
  line: string;
  tight: boolean;
  /** What keeps the level from being tight. */
  advice: string[];
  idleWalls: Cell[];
  /** The beans whose lock is idle. */
  idleKeys: number[];
}

export interface Thumbnail {
  case: number;
  height: number;
  width: number;
  snake: Cell[];
  beans: Bean[];
  walls: Cell[];
  locked: number[];
  answer: Summary;
  facts?: Facts;
}

export interface Board extends Thumbnail, DocumentVersion {
  settings: { tail: "blocks" | "frees" };
  stamp: string;
  bookmark: string;
  cases: number;
  header: Range;
  cursor: Cell[];
  problems: Problem[];
  transforms: Transform[];
  answer: Summary & {
    reason?: string;
    route?: string;
    /** Where to draw each step, in fractions of cells. */
    strokes: [from: Cell, to: Cell][];
    blame: Cell[];
  };
}

export type StrokeTool = "wall" | "bean" | "moveBean" | "key" | "snake";

export type Gesture =
  | { kind: "stroke"; tool: StrokeTool; cells: Cell[] }
  | { kind: "resize"; height: number; width: number }
  | { kind: Transform["kind"]; cells?: [Cell] };

export interface DocumentVersion {
  uri: string;
  version: number;
}

export interface TextEdit {
  range: Range;
  newText: string;
}

export interface EditResult {
  edits: TextEdit[];
  case: number;
  note?: string;
  /** Set while the edit is not ready. */
  progress?: string;
}

export interface Preview {
  cells: Cell[];
  erases: boolean;
}

export interface Outcome extends Cell {
  effect: "same" | "longer" | "shorter" | "fewer-routes" | "more-routes" | "unsolvable" | "solves" | "unknown";
  marked: boolean;
  steps?: number;
  longest?: boolean;
  fewest?: boolean;
  label: string;
  text: string;
}

export interface WhatIf {
  done: boolean;
  title: string;
  cells: Outcome[];
  legend: { effect: Outcome["effect"]; sign: string; meaning: string }[];
}

/** The snake and the beans at one step of a replay or a game. */
export interface Moment {
  snake: Cell[];
  eaten: number[];
  locked: number[];
}

export interface Turn {
  route: string;
  moves?: string;
  hint?: boolean;
}

export interface Play extends Moment {
  route: string;
  won: boolean;
  refused?: Cell;
  next?: Cell;
  message: string;
}

/** The requests about one case, without "snakels/". Each also takes the document's version and the case. */
export interface CaseRequests {
  edit(params: { gesture: Gesture }): EditResult;
  preview(params: { gesture: Gesture }): Preview;
  cellRange(params: { cell: Cell }): Range;
  overview(params: { case: number; count: number; facts: boolean }): Thumbnail[];
  caseText(params: object): string;
  whatIf(params: { bean?: number }): WhatIf;
  play(params: Turn): Play;
}

/** LSP's error code for a request about a text that has since changed. */
export const contentModified = -32801;
