// Playing a level. The game is only the route so far: the server makes each move, and says what came of it.

import { isOutdated, type Page } from "./page";
import type { Board, Play, Turn } from "./protocol";
import type { Session } from "./session";

export class Game {
  state?: Play;
  private playedOn?: Board;

  constructor(
    private readonly page: Page,
    private readonly session: Session,
    private readonly onChange: () => void,
  ) {}

  get route(): string {
    return this.state?.route ?? "";
  }

  move(moves: string): Promise<void> {
    return this.take({ route: this.route, moves });
  }

  takeBack(): Promise<void> {
    return this.take({ route: this.route.slice(0, -1) });
  }

  restart(moves?: string): Promise<void> {
    return this.take({ route: "", moves });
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
    const { route } = this;
    try {
      await this.take({ route });
    } catch (error) {
      if (isOutdated(error)) return; // the next board replays it
      throw error;
    }
    const kept = this.route === route ? "your moves were played again" : `your game ends at step ${this.route.length}`;
    if (what) this.page.notify(route ? `The ${what} changed, so ${kept}.` : `The ${what} changed.`);
  }

  private async take(turn: Turn): Promise<void> {
    const [{ board }, before] = [this.session, this.state];
    const state = await this.session.ask("play", turn);
    if (!board || (turn.hint && this.state !== before)) return;
    if (state.route !== this.route || turn.moves) this.page.notify();
    this.state = state;
    this.playedOn = board;
    this.onChange();
    this.session.host.onPlay?.(board, state);
  }
}

/** A board as a player may see it, with nothing of the answer. */
export function withoutAnswer(board: Board): Board {
  const beans = board.beans.map((bean) => ({ ...bean, eatenAt: undefined }));
  const { status, summary } = board.answer;
  return { ...board, beans, cursor: [], answer: { status, summary, strokes: [], blame: [] } };
}
