// The address chooses the view: a #play= link, the game that is saved in the page, or the editor.

import { offerDownloads, offerWayBack } from "./export";
import { readGame, readLink, type SavedGame } from "./formats";
import { playGame } from "./game";
import { acceptFiles, followLink } from "./import";
import { Server } from "./server";
import { attempt, element, keepKeysInPlace, onClick, say, showError } from "./ui";

async function start(): Promise<void> {
  const saved = readGame(document);
  const view = viewFor(location.hash, saved);
  addEventListener("hashchange", () => {
    if (viewFor(location.hash, saved) !== view) location.reload();
  });
  const game = view.startsWith("#") ? await readLink(view) : view === "saved" && saved;
  onClick({ dismiss: () => say() });
  keepKeysInPlace();
  const server = new Server();
  element(game ? "editor" : "player").remove();
  element(game ? "player" : "editor").hidden = false;
  if (game) playGame(server, game);
  else await startEditor(server, saved);
  element("starting").remove();
}

/** A link to play is a view of its own. Sites add fragments such as #_=_, so a game leaves only for those it knows. */
function viewFor(hash: string, saved?: SavedGame): string {
  if (hash.startsWith("#play=")) return hash;
  return saved && !/^#edit(=|$)|[#&;]text=/.test(hash) ? "saved" : "editor";
}

async function startEditor(server: Server, game?: SavedGame): Promise<void> {
  const editor = new (await import("./editor.js")).Editor(server); // a game never runs Monaco's code
  if (game) offerWayBack(editor, game);
  acceptFiles(editor);
  offerDownloads(editor);
  addEventListener("hashchange", () => {
    if (viewFor(location.hash, game) === "editor") attempt(() => followLink(editor, game));
  });
  await followLink(editor, game).catch(showError);
}

start().catch(reportError); // loader.ts shows it
