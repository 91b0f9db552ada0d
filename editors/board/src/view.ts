// The controller: it holds the mode, the tool and the user's place, and shows the session's board accordingly.

import { at, beanNumbered, clamp, describe, nameOf, same, startOf } from "./cells";
import { svg } from "./dom";
import { Game, withoutAnswer } from "./game";
import { on, squares } from "./geometry";
import type { Host, Mode, State, Tool } from "./host";
import { drawCallout, WhatIfMap } from "./map";
import { listBeans, listProblems } from "./notes";
import { Overview } from "./overview";
import type { Page } from "./page";
import type { Board, Moment, Transform } from "./protocol";
import { Replay } from "./replay";
import { type NoBoard, Session } from "./session";
import * as shapes from "./shapes";
import { Sheet } from "./sheet";
import { type Size, SizeFields } from "./size";
import { type Stroke, Strokes } from "./strokes";

const toolHints: Record<Tool, string> = {
  wall: "Click or drag to paint walls. Start on a wall to erase.",
  bean: "Click to add or remove a bean. Drag one to move it.",
  key: "Drag from a key to the bean it unlocks. Click a bean to clear its key.",
  snake: "Drag from the head to the tail.",
  find: "Click a cell to go to its line in the text.",
};

const mapHints: Partial<Record<Tool, string>> = {
  wall: "What adding or removing each wall does to the answer.",
  bean: "What a new bean does to the answer. Click a bean to ask about moving it.",
};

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
  private chosenBean?: number;
  /** Whether the user is pointing at the focused cell, which is then described. */
  private isPointing = false;
  private readonly map: WhatIfMap;
  private readonly sizes: SizeFields;
  /** An author has cases, and a player levels. */
  private readonly noun: "case" | "level";

  constructor(
    private readonly page: Page,
    private readonly host: Host,
  ) {
    this.state = { case: 1, mode: "draw", tool: "wall", fit: false, ...host.state };
    if (!(this.state.tool in toolHints)) this.state.tool = "wall";
    if (!host.editor) this.state.mode = "play";
    page.element("board").classList.toggle("play-only", !host.editor);
    const noun = (this.noun = host.editor ? "case" : "level");
    Object.assign(page.element("previous"), { ariaLabel: `Previous ${noun}`, title: `Previous ${noun} ([)` });
    Object.assign(page.element("next"), { ariaLabel: `Next ${noun}`, title: `Next ${noun} (])` });

    const session = new Session(host, page, (board, old) => page.keepingFocus(() => this.show(board, old)));
    this.session = session;
    this.sheet = new Sheet(page, () => this.layOut());
    this.strokes = new Strokes(page, this);
    this.map = new WhatIfMap(page, session, () => this.showFocus());
    this.replay = new Replay(page, session, () => this.showStep());
    this.overview = new Overview(page, session, (number) => void session.inTurn(() => this.goTo(number)));
    this.sizes = new SizeFields(page, (size) => session.inTurn(() => this.resize(size)));
  }

  // What the user can do. Each of these runs in its turn.

  setMode(mode: Mode): Promise<void> | undefined {
    if (mode === "play" && this.session.board?.answer.status === "invalid") throw new Error("Fix the errors to play.");
    if (mode === this.state.mode || !this.host.editor) return undefined;
    this.state.mode = mode;
    this.state.game = undefined;
    if (mode === "whatIf" && !mapHints[this.state.tool]) this.state.tool = "wall";
    this.startAfresh();
    this.page.notify();
    this.showStep();
    return this.game?.replay();
  }

  setTool(tool: Tool): void {
    if (!mapHints[tool]) this.state.mode = "draw";
    this.state.tool = tool;
    this.awaitingCell = undefined;
    this.isPointing = false;
    this.page.notify();
    this.render();
  }

  toggleFit(): void {
    this.state.fit = !this.state.fit;
    this.render();
  }

  async toggleOverview(): Promise<void> {
    const { board } = this.session;
    if (!board || !this.host.editor) return;
    this.overview.isOpen = !this.overview.isOpen;
    this.page.notify();
    this.render();
    await this.overview.turnTo(board.case);
  }

  async turnCase(by: number): Promise<void> {
    const { board } = this.session;
    if (!board) return;
    if (board.case + by < 1) throw new Error(`This is the first ${this.noun}.`);
    if (board.case + by > board.cases) throw new Error(`This is the last ${this.noun}.`);
    await this.turnTo(board.case + by);
  }

  /** Takes the text along. */
  private async turnTo(number: number): Promise<void> {
    await this.session.showCase(number);
    if (this.session.board) await this.host.editor?.scrollTo?.(this.session.board.header);
  }

  async chooseTransform(): Promise<void> {
    const { session, host } = this;
    const seen = session.board;
    if (!seen || !host.editor) return;
    const choice = await host.editor.pick([...seen.transforms.map(({ title }) => title), "Copy out as a file"]);
    if (choice === undefined) return;
    if (session.board?.case !== seen.case) throw new Error("The board went to another case, so nothing was done.");
    const transform = seen.transforms[choice];
    if (!transform) return host.editor.openCopy(await session.ask("caseText", {}));
    if (!transform.atCell) return session.edit({ kind: transform.kind });
    this.awaitingCell = transform;
    this.page.notify();
    this.render();
  }

  /** Drops the latest thing that is half done, or else rewinds. */
  escape(): void {
    if (this.strokes.current) this.strokes.drop();
    else if (this.awaitingCell) this.awaitingCell = undefined;
    else if (this.chosenBean) this.chosenBean = undefined;
    else this.replay.seek(0);
    this.render();
  }

  async finish({ tool, cells }: Stroke): Promise<void> {
    const { session, awaitingCell } = this;
    const [board, cell] = [session.board, cells.at(-1) ?? cells[0]];
    if (!board) return;
    if (tool === "find") return this.host.editor?.reveal(await session.ask("cellRange", { cell }));
    if (awaitingCell) {
      this.awaitingCell = undefined;
      this.render();
      return session.edit({ kind: awaitingCell.kind, cells: [cell] });
    }
    if (tool === "bean" && this.state.mode === "whatIf") {
      // On the map a click chooses a bean instead of removing it, and the next click moves that bean.
      const held = at(board.beans, cells[0])?.number;
      const isClickOnBean = held !== undefined && cells.length === 1;
      this.chosenBean = isClickOnBean && held === this.chosenBean ? undefined : (held ?? this.chosenBean);
      this.render();
      const bean = beanNumbered(board, this.chosenBean);
      if (isClickOnBean) return;
      if (bean) return session.edit({ kind: "stroke", tool: "moveBean", cells: [bean, cell] });
    }
    await session.edit({ kind: "stroke", tool, cells });
  }

  private async goTo(number: number): Promise<void> {
    await this.toggleOverview();
    await this.turnTo(number);
  }

  private async resize(size: Partial<Size>): Promise<void> {
    const { board } = this.session;
    if (board) await this.session.edit({ kind: "resize", height: board.height, width: board.width, ...size });
  }

  // Taking in a new board.

  private show(board: Board | NoBoard, old?: Board): void {
    const { page, strokes, state } = this;
    page.element("main").hidden = "reason" in board;
    page.element("empty").hidden = !("reason" in board);
    if ("reason" in board) {
      page.write("reason", board.reason);
      page.element("start").hidden = !board.canStart;
      if (old) page.notify();
      this.replay.load("", 0);
      this.map.hide();
      return;
    }
    const route = routeOf(board);
    const step = state.replay?.route === route ? state.replay.step : 0;
    const isOtherCase = board.case !== old?.case || board.uri !== old.uri;
    if (isOtherCase || board.version !== old.version) {
      page.notify();
      this.isPointing = false;
    } else if (board.stamp !== old.stamp && old.answer.status !== "solving") {
      page.clearRefusal(); // a setting changed
    }
    if (isOtherCase) this.enterCase(board, old);
    else if (board.beans.length !== old.beans.length) this.chosenBean = undefined;
    strokes.focus = clamp(strokes.focus, board);
    if (board.stamp !== old?.stamp) this.replay.load(board.answer.route ?? "", step);
    this.sizes.show(board);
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

  private startAfresh(): void {
    this.awaitingCell = this.chosenBean = undefined;
    this.isPointing = false;
    const { page, session, state } = this;
    this.game = state.mode === "play" ? new Game(page, session, state, () => this.showStep()) : undefined;
    this.strokes.drop();
    this.replay.seek(0);
  }

  // Drawing.

  /** The snake and the beans as they are shown. */
  private moment(board: Board): Moment {
    const played = board.answer.status === "invalid" ? undefined : this.game?.state;
    return played ?? this.replay.frame ?? startOf(board);
  }

  private showStep(): void {
    const { board } = this.session;
    if (!board) return;
    this.state.replay = { route: routeOf(board), step: this.replay.step };
    this.render();
    const [head] = this.moment(board).snake;
    if (head && !this.strokes.current) this.sheet.scrollTo(head);
  }

  private render(): void {
    const { page, game, state } = this;
    if (!this.session.board) return;
    this.host.saveState?.(state);
    const board = game ? withoutAnswer(this.session.board) : this.session.board;
    page.keepingFocus(() => {
      this.showControls(board);
      this.showLevel(board);
    });
    this.showMap();
    this.showFocus();
    this.layOut();
  }

  private layOut(): void {
    const { board } = this.session;
    if (board && this.sheet.layOut(board, this.state.fit)) this.strokes.drop();
  }

  private showControls({ answer, case: number, cases }: Board): void {
    const { page, game, state, overview, awaitingCell } = this;
    page.element("main").className = overview.isOpen ? "all" : state.mode;
    const pressed = [overview.isOpen ? "all" : state.mode, state.tool];
    for (const button of page.root.querySelectorAll(".choice button, #all")) {
      button.ariaPressed = String(pressed.includes(button.id));
    }
    const isPlayable = answer.status !== "invalid";
    page.get("play", HTMLButtonElement).disabled = !isPlayable && !game;
    page.write("case", `${this.host.editor ? "Case" : "Level"} ${number} of ${cases}`);
    const progress = game?.state?.won ? "Finished" : `Step ${game?.route.length ?? 0}`;
    page.write("answer", overview.isOpen ? "All cases" : game && isPlayable ? progress : answer.summary);
    page.element("answer").className = answer.status;
    page.write("prompt", awaitingCell ? `${awaitingCell.title}: click a cell, or press Escape` : "");
    page.write(
      "message",
      game && !isPlayable ? "The game waits until the errors are fixed." : (game?.state?.message ?? ""),
    );
    page.element("message").className = game?.state?.refused ? "refused" : "";
    page.element("hopeless").hidden = answer.status !== "unsolvable";
    page.write("hint", this.hint());
    page.grid.ariaLabel = game ? "Board" : "Board. Arrows move, Space clicks, Shift and arrows drag.";
  }

  private hint(): string {
    const { mode, tool } = this.state;
    if (mode === "play") return `Move with the arrows or by swiping${this.host.editor ? ", or paste a route" : ""}.`;
    if (mode === "draw") return toolHints[tool];
    const isMoving = tool === "bean" && this.chosenBean !== undefined;
    return isMoving
      ? `What moving bean ${this.chosenBean} does to the answer. Click to move it.`
      : (mapHints[tool] ?? "");
  }

  private showLevel(board: Board): void {
    const { page, game } = this;
    const [moment, step] = [this.moment(board), this.replay.frame?.step ?? 0];
    page.draw("ground", [...shapes.drawFloor(board), shapes.drawWalls(board.walls)]);
    page.draw("route", [...shapes.drawLinks(board, moment), shapes.drawRoute(board.answer.strokes.slice(step))]);
    page.draw("level", [
      shapes.drawSnake(moment.snake),
      ...shapes.drawBeans(board, moment),
      ...(step === 0 ? board.cursor.map(shapes.drawCursor) : []),
      shapes.drawFault(board.answer.blame, "blame", "?", 1),
      ...board.problems.map(({ severity, cells }) =>
        shapes.drawFault(cells, severity, severity === "error" ? "×" : "!"),
      ),
      ...(game?.state && moment === game.state ? shapes.drawAdvice(game.state) : []),
    ]);
    const problems = listProblems(board, (range) => void this.session.inTurn(() => this.host.editor?.reveal(range)));
    const beans = this.state.mode === "whatIf" ? [] : listBeans(board, moment);
    page.element("notes").replaceChildren(...problems, ...beans);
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
    page.draw("callout", outcome ? [drawCallout(outcome)] : []);
    page.draw("pointer", this.game ? [] : [frame]);
  }
}

/** Tells replays apart. */
function routeOf({ snake, answer }: Board): string {
  return [...snake.map(nameOf), answer.route].join();
}
