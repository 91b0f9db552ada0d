// Playing a level. The game is only the route so far: the server makes each move, and says what came of it.

import type { State } from "./host";
import { isOutdated, type Page } from "./page";
import type { Board, Play, Turn } from "./protocol";
import type { Session } from "./session";

export class Game {
  state?: Play;
  private playedOn?: Board;

  constructor(
    private readonly page: Page,
    private readonly session: Session,
    /** Where the moves are kept. The game starts from those that are there. */
    private readonly saved: Pick<State, "case" | "game">,
    private readonly onChange: () => void,
  ) {}

  get route(): string {
    return this.state?.route ?? "";
  }

  move(moves: string): Promise<void> {
    return this.take({ route: this.route, moves });
  }

  takeBack(): Promise<void> {
    if (this.route) return this.take({ route: this.route.slice(0, -1) });
    return this.take({ route: this.saved.game?.beforeRestart ?? "" }, "");
  }

  restart(moves?: string): Promise<void> {
    return this.take({ route: "", moves }, this.route || undefined);
  }

  /** A hint may take long, so later moves do not wait for it. */
  hint(): void {
    this.page.write("message", "Thinking…");
    this.take({ route: this.route, hint: true }).catch((error: unknown) => {
      this.onChange();
      if (!isOutdated(error)) this.page.refuse(error);
    });
  }

  /** Plays the route again as far as it is legal on a changed board, and says why. */
  async replay(): Promise<void> {
    const [{ board }, old] = [this.session, this.playedOn];
    if (!board || board.stamp === old?.stamp || board.answer.status === "invalid") return;
    const what =
      old && (board.version !== old.version ? "text" : board.settings.tail !== old.settings.tail && "tail rule");
    if (old && !what && !this.state?.won) return; // only the answer is new, and only a win mentions it
    const route = this.saved.game?.route ?? "";
    try {
      await this.take({ route });
    } catch (error) {
      if (isOutdated(error)) return; // the next board replays it
      throw error;
    }
    const kept = this.route === route ? "your moves were played again" : `your game ends at step ${this.route.length}`;
    if (what) this.page.notify(route ? `The ${what} changed, so ${kept}.` : `The ${what} changed.`);
  }

  private async take(turn: Turn, beforeRestart = this.saved.game?.beforeRestart): Promise<void> {
    const [{ board }, before] = [this.session, this.state];
    const state = await this.session.ask("play", turn);
    if (!board || board.case !== this.saved.case || (turn.hint && this.state !== before)) return;
    if (state.route !== this.route || turn.moves) this.page.notify();
    this.state = state;
    if (!turn.hint) this.saved.game = { route: state.route, beforeRestart };
    this.playedOn = board;
    this.onChange();
    this.session.host.onPlay?.(board, state);
  }
}

/** A board as a player may see it, with nothing of the answer and none of the author's warnings. */
export function withoutAnswer(board: Board): Board {
  const beans = board.beans.map((bean) => ({ ...bean, eatenAt: undefined }));
  const { status, summary } = board.answer;
  const problems = board.problems.filter(({ severity }) => severity === "error");
  return {
    ...board,
    beans,
    problems,
    facts: undefined,
    cursor: [],
    answer: { status, summary, strokes: [], blame: [] },
  };
}
