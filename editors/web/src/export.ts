// The ways out: downloads, a link and a game.

import type { Summary } from "../../board/src/protocol";
import { isSame } from "./drafts";
import type { Editor } from "./editor";
import { pristine } from "./embedded";
import { newId, pageAddress, type SavedGame, writeGame, writeLink } from "./formats";
import { attempt, type Choice, download, element, onClick, say, showMenu, warn } from "./ui";

export function offerDownloads(editor: Editor): void {
  const downloads: Choice[] = [
    ["The level", () => editor.run("save")],
    ["Its answers", () => downloadAnswers(editor)],
    ["Its picture (SVG)", () => downloadPicture(editor)],
  ];
  onClick({
    download: () => showMenu(downloads, "download"),
    link: () => copyLink(editor, "edit"),
    "save-game": () => askForTitle(editor),
  });
  element("game-form").onsubmit = ({ submitter }) => {
    const title = (element("game-title") as HTMLInputElement).value.trim() || "Snake";
    attempt(() => (submitter?.id === "game-link" ? copyLink(editor, "play", title) : saveGame(editor, title)));
  };
}

/** A page cannot rewrite its own file, so the game in it never gets the editor's changes. */
export function offerWayBack(editor: Editor, game: SavedGame): void {
  element("to-game").hidden = false;
  element("to-game").onclick = (event) => {
    if (isSame(editor.draft, game)) return;
    event.preventDefault();
    say("The saved game does not have your changes, which stay under Drafts. To play them, save a new game.", {
      "Save a new game": () => askForTitle(editor),
      "Go to the saved game": () => location.assign("#"),
    });
  };
}

function stem({ draft }: Editor): string {
  return draft.name.replace(/(?<=.)\.\w+$/, "");
}

/** The answers so far. It fails unless the text has cases and no error. */
async function validAnswers({ server, text, ready }: Editor): Promise<Summary[]> {
  await ready;
  const answers = await server.answers(text.document); // the diagnostics come before its reply
  const [[error]] = text.problems;
  if (error) throw new Error(`Fix the errors first. Line ${error.startLineNumber}: ${error.message}`);
  if (answers.length === 0) throw new Error("This file has no case yet.");
  return answers;
}

async function downloadAnswers(editor: Editor): Promise<void> {
  const { draft } = editor;
  const { text, tail } = draft;
  say("The answers will be downloaded once every case is solved.");
  let answers = await validAnswers(editor);
  while (answers.some(({ status }) => status === "solving")) {
    await new Promise((resolve) => setTimeout(resolve, 250));
    if (editor.draft !== draft || draft.text !== text || draft.tail !== tail)
      throw new Error("The level changed, so its answers were not downloaded.");
    answers = await validAnswers(editor);
  }
  say();
  const unknown = answers.findIndex(({ steps }) => steps === undefined);
  if (unknown >= 0) throw new Error(`The search gave up on case ${unknown + 1}. Click its lens to search for longer.`);
  download(`${stem(editor)}.ans`, answers.map(({ steps }) => `${String(steps)}\n`).join(""));
}

async function downloadPicture(editor: Editor): Promise<void> {
  await validAnswers(editor);
  download(`${stem(editor)}.svg`, await editor.server.request("page/svg", editor.draft.text), "image/svg+xml");
}

async function copyLink(editor: Editor, view: "edit" | "play", title?: string): Promise<void> {
  if (!editor.draft.text) throw new Error("There is no text to link to yet.");
  const number = view === "play" ? 1 : editor.draft.case;
  const link = writeLink(view, { ...editor.draft, case: number, title }).then((hash) => pageAddress() + hash);
  const onDisk = location.protocol === "file:";
  const caveat = onDisk ? " It works only where this page is, on this computer. To send the levels, save a game." : "";
  const actions = onDisk ? { "Save as a game": () => askForTitle(editor) } : undefined;
  try {
    // Safari allows copying only during the click, so it gets a promise. Plain HTTP has no clipboard.
    const blob = link.then((address) => new Blob([address], { type: "text/plain" }));
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    say(`Link copied.${caveat}`, actions);
  } catch {
    const value = await link;
    warn(`The browser did not allow copying, so copy the link from here.${caveat}`, actions);
    const field = Object.assign(document.createElement("input"), { value, readOnly: true, ariaLabel: "Link" });
    element("toast-actions").prepend(field);
    field.select();
  }
}

async function askForTitle(editor: Editor): Promise<void> {
  await validAnswers(editor);
  const title = element("game-title") as HTMLInputElement;
  title.value = stem(editor);
  (element("game-dialog") as HTMLDialogElement).showModal();
  title.select();
}

function saveGame({ draft: { text, tail } }: Editor, title: string): void {
  download(`${title}.html`, writeGame(pristine, { version: 1, id: newId(), title, tail, text }), "text/html");
  say("Saved. That one file plays in a web browser, with no network.");
}
