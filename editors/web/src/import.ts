// The ways in: a file that is chosen, dropped or pasted.

import type { Editor } from "./editor";
import { maxSize, readGame } from "./formats";
import { attempt, element, onClick, warn } from "./ui";

/** From ../server/files.go. The fault says why the file does not look like a level, or is empty. */
type Reading = Record<"text" | "fault", string>;

/** A saved game holds this whole page. */
const maxGameSize = 32 << 20;

export function acceptFiles(editor: Editor): void {
  const chooser = element("chooser") as HTMLInputElement;
  const accept = (files: FileList | File[] | null | undefined, event: Event) => {
    const [file, ...more] = Array.from(files ?? []);
    if (!file) return;
    event.preventDefault();
    event.stopPropagation();
    if (more.length > 0) warn("Open one file at a time.");
    else attempt(() => open(editor, file));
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

async function open(editor: Editor, file: File): Promise<void> {
  const { name, size } = file;
  const isPage = /\.html?$/i.test(name);
  if (isPage && size <= maxGameSize) {
    const game = readGame(new DOMParser().parseFromString(await file.text(), "text/html"));
    if (!game) throw new Error(`${name} is a web page with no saved game in it.`);
    editor.openGame(game);
    return;
  }
  if (size > maxSize)
    throw new Error(`${name} is larger than this page's limit, 1 MiB. The command line reads 16 MiB.`);
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Error(`${name} cannot be read. Is it a folder?`);
  });
  const { text, fault } = await editor.server.request<Reading>("page/read", new Uint8Array(bytes));
  const show = () => editor.open(name, { text });
  if (fault) warn(`${name} was not opened as a level: ${fault}.`, { "Open it anyway": show });
  else show();
}
