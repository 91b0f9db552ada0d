// The ways in: a link, and a file that is chosen, dropped or pasted.

import type { Editor } from "./editor";
import { type Link, maxSize, pageAddress, readGame, readLink, type SavedGame } from "./formats";
import { attempt, element, onClick, warn } from "./ui";

/** From ../server/files.go. The fault says why the file does not look like a level, or is empty. */
interface Reading {
  text: string;
  cases: number;
  fault: string;
}

/** A saved game holds this whole page. */
const maxGameSize = 32 << 20;

/** Takes the link out of the address, or a reload would open it again in place of the draft. */
export async function followLink(editor: Editor, game?: SavedGame): Promise<void> {
  const { hash } = location;
  if (hash === "" || hash === "#edit") return;
  await editor.ready;
  history.replaceState(null, "", game ? "#edit" : pageAddress());
  const level = /^#level=([1-9]\d{0,5})$/.exec(hash)?.[1];
  if (game && level) openGame(editor, game, Number(level));
  else await openLink(editor, readLink(hash));
}

export function acceptFiles(editor: Editor): void {
  const chooser = element("chooser") as HTMLInputElement;
  const accept = (files: FileList | File[] | null | undefined, event: Event) => {
    const [file, ...more] = Array.from(files ?? []);
    if (!file) return;
    event.preventDefault();
    event.stopPropagation();
    if (more.length > 0) warn("Open one file at a time.");
    else attempt(() => openFile(editor, file));
  };
  onClick({ open: () => chooser.click() });
  chooser.onchange = (event) => {
    accept(chooser.files, event);
    chooser.value = ""; // or the same file could not be chosen again
  };
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => accept(event.dataTransfer?.files, event), true);
  addEventListener("paste", (event) => accept(pastedFiles(editor, event), event), true);
}

/** Text is a file too, unless it is meant for Monaco, for a field, or as a route for the board in play. */
function pastedFiles(editor: Editor, event: ClipboardEvent): FileList | File[] | undefined {
  const data = event.clipboardData;
  const text = data?.getData("text");
  if (!text || data?.files.length) return data?.files;
  const isOn = (id: string) => element(id).contains(event.target as Node);
  const isOnField = event.composedPath()[0] instanceof HTMLInputElement;
  const isTaken = isOn("text") || isOnField || (isOn("board") && editor.mode === "play");
  return isTaken && text.length <= maxSize ? [] : [new File([text], "pasted.snake")];
}

async function openFile(editor: Editor, file: File): Promise<void> {
  const { name, size } = file;
  if (/\.html?$/i.test(name) && size <= maxGameSize) {
    const game = readGame(new DOMParser().parseFromString(await file.text(), "text/html"));
    if (!game) throw new Error(`${name} is a web page with no saved game in it.`);
    openGame(editor, game);
    return;
  }
  if (size > maxSize)
    throw new Error(`${name} is larger than this page's limit, 1 MiB. The command line reads 16 MiB.`);
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Error(`${name} cannot be read. Is it a folder?`);
  });
  await openLevel(editor, name, new Uint8Array(bytes));
}

function openLink(editor: Editor, link: Link): Promise<void> {
  return openLevel(editor, "link.snake", new TextEncoder().encode(link.text), link);
}

function openGame(editor: Editor, { title, text, tail }: SavedGame, level = 1): void {
  editor.open(`${title}.snake`, { text, tail, case: level });
}

/** What does not look like a level is opened only if the user insists. */
async function openLevel(editor: Editor, name: string, bytes: Uint8Array, link?: Link): Promise<void> {
  const { text, cases, fault } = await editor.server.request<Reading>("page/read", bytes);
  const isPastEnd = link && cases > 0 && link.case > cases;
  const note = isPastEnd ? `There is no case ${link.case}, so case ${cases}, the last, is shown.` : "";
  const show = () => editor.open(name, { ...link, text }, note);
  if (fault) warn(`${link ? "This link" : name} was not opened as a level: ${fault}.`, { "Open it anyway": show });
  else show();
}
