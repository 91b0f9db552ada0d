// A page with a game inside opens in play, unless its address asks for the editor.

import { readGame } from "./formats";
import { playGame } from "./game";
import { Server } from "./server";
import { element, onClick, say } from "./ui";

async function start(): Promise<void> {
  const game = readGame(document);
  const wantsGame = () => game !== undefined && location.hash === "";
  const isGame = wantsGame();
  addEventListener("hashchange", () => {
    if (wantsGame() !== isGame) location.reload();
  });
  onClick({ dismiss: () => say() });
  const server = new Server();
  element(isGame ? "editor" : "player").remove();
  element(isGame ? "player" : "editor").hidden = false;
  if (game && isGame) playGame(server, game);
  else new (await import("./editor.js")).Editor(server, game); // a game never runs Monaco's code
  element("starting").remove();
}

start().catch(reportError); // loader.ts shows it
