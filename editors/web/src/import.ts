// The ways in: a link, and a file that is chosen, dropped or pasted.

import type { Editor } from "./editor";
import { type Link, maxSize, pageAddress, readGame, readLink, type SavedGame } from "./formats";
import { attempt, element, onClick, warn } from "./ui";

/** See `read` in ../server/files.go. */
interface Reading {
  text: string;
  from: string;
  cases: number;
  fault: string;
}

/** A saved game holds this whole page. */
const maxGameSize = 32 << 20;

/** Takes the link out of the address, or a reload would open it again in place of the draft. */
export async function followLink(editor: Editor, game?: SavedGame): Promise<void> {
  const { hash } = location;
  if (["", "#_=_", game && "#edit"].includes(hash)) return;
  await editor.ready;
  history.replaceState(null, "", game ? "#edit" : pageAddress());
  const { text, tail, case: number, title = "link" } = await readLink(hash);
  // A plain link has no checksum, but one that was copied from the page has fields after its text.
  const isBare = /^#text=(?!.*(tail|case)=)/.test(hash);
  const doubt = isBare ? "This link names no tail rule, so it may have been cut short." : "";
  await openLevel(editor, `${title}.snake`, new TextEncoder().encode(text), { tail, case: number }, doubt);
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
    editor.open(`${game.title}.snake`, { text: game.text, tail: game.tail });
    return;
  }
  if (size > maxSize)
    throw new Error(`${name} is larger than this page's limit, 1 MiB. The command line reads 16 MiB.`);
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Error(`${name} cannot be read. Is it a folder?`);
  });
  await openLevel(editor, name, new Uint8Array(bytes));
}

/** What does not look like a level is opened only if the user insists. */
async function openLevel(editor: Editor, name: string, bytes: Uint8Array, link?: Omit<Link, "text">, doubt = "") {
  const { text, from, cases, fault } = await editor.server.request<Reading>("page/read", bytes);
  const isPastEnd = link && cases > 0 && link.case > cases;
  const notes = [
    doubt,
    from && `${name} was converted from ${from}.`,
    isPastEnd && `There is no case ${link.case}, so case ${cases}, the last, is shown.`,
  ];
  const show = () => editor.open(name, { ...link, text }, notes.filter(Boolean).join(" "));
  if (fault) warn(`${link ? "This link" : name} was not opened as a level: ${fault}.`, { "Open it anyway": show });
  else show();
}
