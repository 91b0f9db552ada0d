// A saved or linked game: the board in play, and the list of levels around it.

import { coalesce } from "../../board/src/coalesce";
import type { Moves } from "../../board/src/host";
import { mountBoard } from "../../board/src/index";
import type { Board, Play, Summary } from "../../board/src/protocol";
import { type Link, writeLink } from "./formats";
import type { Server } from "./server";
import { load, store } from "./storage";
import { attempt, button, element, onClick, warn } from "./ui";

const textDocument = { uri: "game:/levels.snake", version: 1 };

export function playGame(server: Server, game: Omit<Link, "case"> & { case?: number; id?: string }): void {
  const { id = "", title = "Snake" } = game;
  const [key, placeKey] = [`snakels.won.${id}`, `snakels.level.${id}`];
  const stored = () => load("localStorage", key) as Record<number, number | undefined>;
  const place = load("localStorage", placeKey) as { level?: number; moves?: Moves };
  /** By level, the fewest steps that the player has won it in. */
  let won = stored();
  let answers: Summary[] = [];
  let current = Number(place.level) || (game.case ?? 1);
  let moves = place.moves;
  let isWon = false;

  const list = element("levels");
  document.title = element("title").title = element("title").textContent = title;
  element("tail-rule").textContent = game.tail === "frees" ? "but it may follow its tail" : "not even its tail";
  server.setTail(game.tail);
  void server.connect({});
  server.open(textDocument, game.text);

  const board = mountBoard(element("play"), {
    document: () => Promise.resolve(textDocument),
    request: (method, params) => server.request(method, params),
    state: { case: current, game: moves },
    saveState: (state) => (moves = state.game),
    onPlay,
  });
  const loadAnswers = coalesce(async () => {
    answers = await server.answers(textDocument).catch(() => answers); // a restart asks again
    showLevels();
  });
  server.handlers["snakels/boardChanged"] = () => {
    board.refresh();
    void loadAnswers();
  };
  server.onRestart.push(() => server.open(textDocument, game.text));
  onClick({ "next-level": () => goTo(nextLevel() ?? current) });
  element("to-editor").onclick = (event) => {
    event.preventDefault();
    attempt(async () => location.assign(await writeLink("edit", { ...game, case: current })));
  };
  addEventListener("keydown", (event) => {
    const isOnControl = event.composedPath().some((at) => at instanceof HTMLElement && at.matches("button, a"));
    if (event.key === "Enter" && !isOnControl && !element("next-level").hidden) element("next-level").click();
  });
  void loadAnswers();
  board.focus();

  function goTo(level: number): void {
    board.showCase(level);
    board.focus();
  }

  /** The first level after this one, going round, that can be won and has not been. */
  function nextLevel(): number | undefined {
    const open = answers.flatMap(({ status }, i) => (status === "unsolvable" || i + 1 in won ? [] : i + 1));
    return open.find((level) => level > current) ?? open[0];
  }

  function onPlay({ case: level }: Board, play: Play): void {
    const isNews = level !== current || play.won || isWon;
    current = level;
    isWon = play.won;
    if (isWon) {
      won = { ...won, ...stored() };
      won[level] = Math.min(won[level] ?? Infinity, play.route.length);
      if (!store("localStorage", key, won))
        warn("This browser refuses storage, so your wins last only until you close the page.");
    }
    const next = isWon && nextLevel();
    store("localStorage", placeKey, next ? { level: next } : { level, moves });
    if (!isNews) return;
    showLevels();
    list.children[level - 1]?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  function showLevels(): void {
    answers.forEach((answer, i) => {
      const [mark, words] = describe(answer, won[i + 1]);
      // A button that is replaced loses the focus, or a tap.
      const item = (list.children[i] ?? list.appendChild(button("", () => goTo(i + 1)))) as HTMLElement;
      item.textContent = `${i + 1} ${mark}`.trim();
      item.title = item.ariaLabel = `Level ${i + 1}: ${words}`;
      item.ariaCurrent = String(i + 1 === current);
    });
    const answer = answers[current - 1];
    const next = nextLevel();
    const isOver = isWon || answer?.status === "unsolvable";
    const words = answer ? `Level ${current}: ${describe(answer, won[current])[1]}.` : "";
    element("standing").textContent = isWon && !next ? `${words} That was the last one!` : words;
    element("next-level").hidden = !isOver || !next;
  }
}

/** A level's mark and its words. The best number of steps is told only after a win. */
function describe({ status, steps: best }: Summary, steps?: number): [mark: string, words: string] {
  if (steps === undefined) {
    if (status === "unsolvable") return ["×", "it has no solution"];
    return status === "solved" ? ["", "not yet won"] : ["?", "not known to have a solution"];
  }
  const wonIn = `won in ${steps} ${steps === 1 ? "step" : "steps"}`;
  if (steps === best) return ["★", `${wonIn}, the best possible`];
  return ["✓", best === undefined ? wonIn : `${wonIn}; the best is ${best}`];
}
