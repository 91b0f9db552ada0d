// A page with a game inside opens in play, unless its address asks for the editor.

import { offerDownloads, offerWayBack } from "./export";
import { readGame, type SavedGame } from "./formats";
import { playGame } from "./game";
import { acceptFiles, followLink } from "./import";
import { Server } from "./server";
import { attempt, element, onClick, say, showError } from "./ui";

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
  else await startEditor(server, game);
  element("starting").remove();
}

async function startEditor(server: Server, game?: SavedGame): Promise<void> {
  const editor = new (await import("./editor.js")).Editor(server); // a game never runs Monaco's code
  if (game) offerWayBack(editor, game);
  acceptFiles(editor);
  offerDownloads(editor);
  addEventListener("hashchange", () => attempt(() => followLink(editor, game)));
  await followLink(editor, game).catch(showError);
}

start().catch(reportError); // loader.ts shows it
