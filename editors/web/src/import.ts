// The ways in: a file that is chosen, dropped or pasted.

import type { Editor } from "./editor";
import { maxSize, readGame } from "./formats";
import { attempt, element, onClick, warn } from "./ui";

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
  addEventListener(
    "paste",
    (event) => {
      const { clipboardData: data, target } = event;
      const isOn = (id: string) => element(id).contains(target as Node);
      // Monaco and the fields take text themselves, and the board takes a route while it plays.
      const isTaken =
        isOn("text") ||
        event.composedPath()[0] instanceof HTMLInputElement ||
        (isOn("board") && editor.mode === "play");
      const text = data?.getData("text") ?? "";
      const isFile = text !== "" && !data?.files.length && (!isTaken || text.length > maxSize);
      accept(isFile ? [new File([text], "pasted.snake")] : data?.files, event);
    },
    true,
  );
}

async function open(editor: Editor, file: File): Promise<void> {
  const { name, size } = file;
  const isPage = /\.html?$/i.test(name);
  if (isPage && size <= maxGameSize) {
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
  const { text, fault } = await editor.server.request<{ text: string; fault: string }>(
    "page/read",
    new Uint8Array(bytes),
  );
  const show = () => editor.open(name, { text });
  if (fault) warn(`${name} does not look like a level: ${fault}.`, { "Open it anyway": show });
  else show();
}
