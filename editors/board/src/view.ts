// The parts of the board and the user's place in it. It takes in each new board, and has it drawn.

import { at, beanNumbered, clamp, describe, same, startOf } from "./cells";
import { svg } from "./dom";
import { Game, withoutAnswer } from "./game";
import { on, squares } from "./geometry";
import type { Host, State } from "./host";
import { WhatIfMap } from "./map";
import { Overview } from "./overview";
import type { Page } from "./page";
import type { Board, Moment, Range, Transform } from "./protocol";
import { showControls, showLevel, showNotes } from "./render";
import { Replay } from "./replay";
import { noCase, Session } from "./session";
import { Sheet } from "./sheet";
import { Strokes } from "./strokes";

export class View {
  readonly state: State;
  readonly session: Session;
  readonly sheet: Sheet;
  readonly strokes: Strokes;
  readonly replay: Replay;
  readonly overview: Overview;
  game?: Game;
  /** A transform that waits for the next click to give it a cell. */
  awaitingCell?: Transform;
  /** The number of the bean that the map is of, unless that is a new one. */
  chosenBean?: number;
  /** Whether the user is pointing at the focused cell, which is then described. */
  isPointing = false;
  readonly canEdit: boolean;
  /** An author has cases, and a player levels. */
  readonly noun: "case" | "level";
  private readonly map: WhatIfMap;

  constructor(
    readonly page: Page,
    private readonly host: Host,
  ) {
    this.state = { case: 1, mode: "draw", tool: "wall", fit: !host.editor, ...host.state };
    this.canEdit = host.editor !== undefined;
    if (!host.editor) this.state.mode = "play";
    page.element("board").classList.toggle("play-only", !host.editor);
    this.noun = host.editor ? "case" : "level";

    const session = new Session(host, page, (board, old) => page.keepingFocus(() => this.show(board, old)));
    this.session = session;
    this.sheet = new Sheet(page, this.canEdit, () => this.layOut());
    this.strokes = new Strokes(page, this);
    this.map = new WhatIfMap(page, session, () => this.showFocus());
    this.replay = new Replay(page, session, () => this.showStep());
    this.overview = new Overview(page, session);
  }

  private show(board: Board | string, old?: Board): void {
    const { page, strokes } = this;
    page.element("main").hidden = typeof board === "string";
    page.element("empty").hidden = typeof board !== "string";
    if (typeof board === "string") {
      page.write("reason", board);
      page.element("start").hidden = board !== noCase || !this.canEdit;
      if (old) page.notify();
      this.replay.load("");
      this.map.hide();
      return;
    }
    const isOtherCase = board.case !== old?.case || board.uri !== old.uri;
    const isOtherLevel = isOtherCase || board.version !== old.version;
    const isOtherSetting = board.stamp !== old?.stamp && old?.answer.status !== "solving";
    if (isOtherLevel || isOtherSetting) page.notify();
    if (isOtherLevel) this.isPointing = false;
    if (isOtherCase) this.enterCase(board, old);
    else if (board.beans.length !== old.beans.length) this.chosenBean = undefined;
    strokes.focus = clamp(strokes.focus, board);
    if (board.stamp !== old?.stamp) this.replay.load(board.answer.route ?? "");
    this.render();

    const [cursor, oldCursor] = [board.cursor[0], old?.cursor[0]];
    if (isOtherCase) this.sheet.centreOn(strokes.focus);
    const isTyping = !page.root.host.matches(":focus-within");
    if (old && isTyping && cursor && !(oldCursor && same(cursor, oldCursor))) this.sheet.scrollTo(cursor);
    void (isOtherCase ? this.overview.turnTo(board.case) : this.overview.refresh());
    if (this.game) void this.session.inTurn(() => this.game?.replay());
  }

  private enterCase(board: Board, old?: Board): void {
    const { state, game } = this;
    const isResumed = !old && board.case === state.case;
    if (!isResumed) state.game = undefined;
    if (!isResumed && game?.route && !game.state?.won)
      this.page.notify(`The board went to ${this.noun} ${board.case}, so that game is over.`);
    if (state.mode === "play" && board.answer.status === "invalid" && this.host.editor) state.mode = "draw";
    state.case = board.case;
    this.strokes.focus = board.snake[0] ?? this.strokes.focus;
    this.startAfresh();
  }

  startAfresh(): void {
    this.awaitingCell = this.chosenBean = undefined;
    this.isPointing = false;
    const { page, session, state } = this;
    this.game = state.mode === "play" ? new Game(page, session, state, () => this.showStep()) : undefined;
    this.strokes.drop();
    this.replay.seek(0);
  }

  /** The snake and the beans as they are shown. */
  private moment(board: Board): Moment {
    const played = board.answer.status === "invalid" ? undefined : this.game?.state;
    return played ?? this.replay.frame ?? startOf(board);
  }

  showStep(): void {
    const { board } = this.session;
    if (!board) return;
    this.render();
    const [head] = this.moment(board).snake;
    if (head && !this.strokes.current) this.sheet.scrollTo(head);
  }

  render(): void {
    const { page, game, state } = this;
    if (!this.session.board) return;
    this.host.saveState?.(state);
    const board = game ? withoutAnswer(this.session.board) : this.session.board;
    const moment = this.moment(board);
    const reveal = (range: Range) => void this.session.inTurn(() => this.host.editor?.reveal(range));
    page.keepingFocus(() => {
      showControls(page, board, this);
      showLevel(page, board, this, moment, this.replay.frame?.step ?? 0);
      showNotes(page, board, this, moment, reveal);
    });
    this.showMap();
    this.showFocus();
    this.layOut();
  }

  private layOut(): void {
    const { board } = this.session;
    if (!board || !this.sheet.layOut(board, this.state.fit)) return;
    this.strokes.drop();
    this.sheet.centreOn(this.game?.state?.snake[0] ?? this.strokes.focus);
  }

  /** Shows the map for the tool and the bean in hand. */
  showMap(): void {
    const { board } = this.session;
    const held = board && this.strokes.current && at(board.beans, this.strokes.current.cells[0]);
    const isBeanMap = this.state.mode === "whatIf" && this.state.tool === "bean";
    const bean = board && isBeanMap ? (held ?? beanNumbered(board, this.chosenBean)) : undefined;
    this.page.draw("chosen", bean ? [svg("circle", { ...on(bean, "chosen"), r: 15 })] : []);
    if (!board || this.state.mode !== "whatIf" || this.overview.isOpen) this.map.hide();
    else void this.map.show(board, isBeanMap ? (bean?.number ?? board.beans.length + 1) : undefined);
  }

  point(isPointing: boolean): void {
    this.isPointing = isPointing;
    this.showFocus();
  }

  private showFocus(): void {
    const { page, isPointing } = this;
    const [{ board }, { focus }] = [this.session, this.strokes];
    if (!board) return;
    const outcome = isPointing && !this.awaitingCell ? this.map.outcomeAt(focus) : undefined;
    page.write("status", isPointing ? (outcome?.text ?? describe(board, this.moment(board), focus)) : "");
    const frame = svg("path", { class: "focus", d: squares([focus], 16) });
    page.draw("pointer", this.game ? [] : [frame]);
  }
}
