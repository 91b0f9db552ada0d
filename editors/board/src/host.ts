// All that the board and the program around it, its host, know of each other.

import type { Board, DocumentVersion, Play, Position, Range, TextEdit } from "./protocol";

export type Mode = "draw" | "whatIf" | "play";
export type Tool = "wall" | "bean" | "key" | "snake" | "find";
export type Command = "undo" | "redo" | "save";

/** What a board keeps across a reload. It is plain JSON. */
export interface State {
  case: number;
  mode: Mode;
  tool: Tool;
  fit: boolean;
  /** The game on that case. */
  game?: Moves;
}

export interface Moves {
  route: string;
  /** What a restart dropped. Taking the restart back restores it. */
  beforeRestart?: string;
}

/** When a promise rejects, the board shows the error's message. */
export interface Host {
  /** The document, which the host keeps open in the server. */
  document(): Promise<DocumentVersion>;
  /** Asks the server. Its error keeps its `code`. */
  request(method: string, params: object): Promise<unknown>;
  /** Without an editor the board can only be played, shows no route or answer, and calls its cases levels. */
  editor?: Editor;
  /** The state to start in, such as `{ mode: "play" }`. */
  state?: Partial<State>;
  saveState?(state: State): void;
  /** Hears of each turn of a game. */
  onPlay?(board: Board, play: Play): void;
}

export interface Editor {
  /** Makes the edits as one undo step, unless the document has left that version. */
  applyEdits(edits: TextEdit[], version: number): Promise<void>;
  run(command: Command): Promise<void>;
  /** Selects a range of the text, and gives the text the focus. */
  reveal(range: Range): Promise<void>;
  /** Scrolls the text to a range. The cursor and the focus stay where they are. */
  scrollTo(range: Range): Promise<void>;
  /** Shows a menu, and gives the index of the choice. */
  pick(titles: string[]): Promise<number | undefined>;
  /** Offers a text as a new file. */
  openCopy(text: string): Promise<void>;
}

/** What a host tells its board. */
export interface BoardHandle {
  /** The server sent `snakels/boardChanged`, or was restarted. */
  refresh(): void;
  /** The text changed. Given the end of the change, the board goes to that case; otherwise it keeps its own. */
  edited(at?: Position): void;
  /** The user moved the text's cursor. */
  follow(cursor: Position): void;
  /** The text scrolls along. */
  showCase(number: number): void;
  focus(): void;
}
