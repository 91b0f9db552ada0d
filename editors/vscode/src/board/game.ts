// Playing a level. The game is only the route so far: the server makes each move, and says what came of it.

import type { Board, Play, PlayParams } from "../protocol";
import { caseOf } from "./cells";
import { byId } from "./dom";
import { ask, inTurn } from "./host";
import { refuse } from "./status";

type Turn = Pick<PlayParams, "route" | "moves" | "hint">;

export class Game {
  state?: Play;
  /** Of the text that the last turn was played on. */
  private version?: number;

  constructor(
    private board: Board,
    private readonly onChange: () => void,
  ) {
    this.move("");
  }

  /** After an edit, the route is played as far as it is still legal. */
  continueOn(board: Board): void {
    this.board = board;
    void inTurn(() => (this.board.version === this.version ? undefined : this.take({ route: this.route })));
  }

  move(moves: string): void {
    void inTurn(() => this.take({ route: this.route, moves }));
  }

  takeBack(): void {
    void inTurn(() => this.take({ route: this.route.slice(0, -1) }));
  }

  playFromStart(moves: string): void {
    void inTurn(() => this.take({ route: "", moves }));
  }

  /** A hint may take long, so later moves do not wait for it. */
  hint(): void {
    void inTurn(() => {
      byId("message", HTMLElement).textContent = "Thinking…";
      void this.take({ route: this.route, hint: true });
      return undefined;
    });
  }

  /** The board as the player sees it: where the snake now is, and nothing of the answer. */
  scene(): Board {
    const { board, state } = this;
    const beans = board.beans
      .filter(({ number }) => !state?.eaten.includes(number))
      .map((bean) => ({
        ...bean,
        eatenAt: undefined,
        key: state?.locked.includes(bean.number) === false ? undefined : bean.key,
      }));
    const title = state?.won ? "Finished" : `Step ${this.route.length}`;
    const snake = state?.snake.map((segment) => ({ ...segment, range: board.header })) ?? board.snake;
    return {
      ...board,
      snake,
      beans,
      cursor: [],
      answer: { status: "solved", title, path: [], strokes: [], blame: [] },
    };
  }

  private get route(): string {
    return this.state?.route ?? "";
  }

  private async take(turn: Turn): Promise<void> {
    const before = this.state;
    this.version = this.board.version;
    const { result, refusal } = await ask("play", { ...caseOf(this.board), ...turn });
    if (turn.hint && this.state !== before) return;
    this.state = result ?? this.state;
    this.onChange();
    refuse(refusal ?? "");
  }
}
