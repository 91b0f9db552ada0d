// The editor: one draft, shown as text and as a board.

import type { BoardHandle, Command, Mode } from "../../board/src/host";
import { mountBoard } from "../../board/src/index";
import { commandOf } from "../../board/src/keys";
import type { Board } from "../../board/src/protocol";
import { startClient } from "./client";
import { type Draft, Drafts, isSame } from "./drafts";
import { embedded } from "./embedded";
import { type Link, type Tail, writeLink } from "./formats";
import { outdated, type Server } from "./server";
import { load, store } from "./storage";
import { Text } from "./text";
import { attempt, type Choice, download, element, giveKeysBack, onClick, pick, say, showMenu, warn } from "./ui";

const examples = JSON.parse(embedded("example-files")) as Record<"sample.snake" | "puzzles.snake", string>;
const boardKey = "snakels.board";

export class Editor {
  readonly text = new Text();
  /** Resolves once the text is open in the server. */
  readonly ready: Promise<void>;
  draft: Draft;
  mode: Mode = "draw";
  private readonly drafts = new Drafts();
  private readonly board: BoardHandle;
  private readonly tail = element("tail") as HTMLSelectElement;

  constructor(readonly server: Server) {
    const { text, drafts } = this;
    const sample: Link = { text: examples["sample.snake"], tail: "blocks", case: 1 };
    this.draft = drafts.resume() ?? drafts.open("sample.snake", sample);
    this.ready = startClient(server, text);
    this.board = this.mountBoard();
    server.handlers["snakels/boardChanged"] = () => this.board.refresh();
    server.onRestart.push(() => server.open(text.document, text.model.getValue()));
    text.onCursor((position) => this.board.follow(position));
    text.onEdit((end) => {
      this.edit({ text: text.model.getValue(), time: Date.now() });
      this.board.edited(end);
    });
    this.listen();
    this.showDraft();
  }

  /** Shows another text, with a note on it, and offers the way back. No tail rule carries over. */
  open(name: string, link: Pick<Link, "text"> & Partial<Link>, note = ""): void {
    const old = this.draft;
    this.save();
    this.draft = this.drafts.open(name, { tail: "blocks", case: 1, ...link });
    this.showDraft();
    const goBack = { "Go back": () => this.open(old.name, old) };
    if (isExample(old) || isSame(old, this.draft)) say(note);
    else say(`${note} Opened ${name}. Your earlier text is under Drafts.`.trim(), goBack);
  }

  async run(command: Command): Promise<void> {
    if (command === "save") download(this.draft.name, this.draft.text);
    else await this.text.model[command]();
  }

  private showDraft(): void {
    const { name, text, tail } = this.draft;
    element("name").textContent = name;
    document.title = `${name} – snakels`;
    this.tail.value = tail;
    this.server.setTail(tail);
    this.text.open(name, text);
    this.save();
    this.board.showCase(this.draft.case);
  }

  private save(change: Partial<Draft> = {}): void {
    element("unstored").hidden = this.drafts.save(Object.assign(this.draft, change));
  }

  /** The message was about the level as it was, unless it offers to start the server. */
  private edit(change: Partial<Draft>): void {
    this.save({ ...change, summary: undefined });
    if (this.server.isRunning) say();
  }

  /** For keys that neither Monaco nor the board has taken. A field keeps its own undo. */
  private onKey(event: KeyboardEvent): void {
    if (event.defaultPrevented) return;
    if (event.key === "F6") {
      event.preventDefault();
      (this.text.editor.hasTextFocus() ? this.board : this.text.editor).focus();
    }
    const command = commandOf(event);
    if (!command || (command !== "save" && (event.target as Element).closest("dialog, input, textarea"))) return;
    event.preventDefault();
    attempt(() => this.run(command));
  }

  private listen(): void {
    this.tail.onchange = () => {
      this.edit({ tail: this.tail.value as Tail });
      this.server.setTail(this.draft.tail);
      giveKeysBack();
    };
    const toChoice = ([name, text]: [string, string]): Choice => [name, () => this.open(name, { text })];
    const puzzles: Link = { text: examples["puzzles.snake"], tail: "blocks", case: 1, title: "Ten puzzles" };
    onClick({
      puzzles: async () => location.assign(await writeLink("play", puzzles)),
      new: () => {
        this.open("level.snake", { text: "" });
        this.text.editor.focus();
      },
      examples: () => showMenu(Object.entries(examples).map(toChoice), "examples"),
      undo: () => this.run("undo"),
      redo: () => this.run("redo"),
      drafts: () => this.chooseDraft(),
      help: () => (element("about") as HTMLDialogElement).showModal(),
    });
    addEventListener("keydown", (event) => this.onKey(event));
    addEventListener("storage", (event) => {
      if (this.drafts.isOverwritten(this.draft, event)) this.save();
    });
    addEventListener("beforeunload", (event) => {
      if ([...this.drafts.unstored.values()].some((draft) => !isExample(draft))) event.preventDefault();
    });
  }

  private chooseDraft(): void {
    const others = this.drafts.all().filter((draft) => draft.id !== this.draft.id && !isExample(draft));
    if (others.length === 0) {
      say("There is no other draft. Each text that you open or edit is kept here.");
      return;
    }
    const entries = others.map((old): Choice => {
      const when = new Date(old.time).toLocaleString([], { dateStyle: "medium", timeStyle: "medium" });
      const title = [old.name, old.summary, old.tail === "frees" && "tail frees", when].filter(Boolean).join(", ");
      return [title, () => this.open(old.name, old), () => this.askToDelete([old], title)];
    });
    const all: Choice = [
      "Delete these drafts…",
      () => this.askToDelete(others, "every draft but the one that is open"),
    ];
    showMenu([...entries, all], "drafts");
  }

  private askToDelete(drafts: Draft[], title: string): void {
    const forget = () => {
      drafts.forEach((draft) => this.drafts.forget(draft));
      this.save(); // there may be room for it now
    };
    warn(`Delete ${title}?`, { Delete: forget });
  }

  private summarise({ uri, version, settings, case: number, cases, height, width, answer }: Board): void {
    const { document } = this.text;
    if (uri !== document.uri || version !== document.version || settings.tail !== this.draft.tail) return;
    const which = cases > 1 && `case ${number} of ${cases}`;
    const summary = [which, `${height}×${width}`, answer.status !== "solving" && answer.summary]
      .filter(Boolean)
      .join(", ");
    if (summary !== this.draft.summary) this.save({ summary });
  }

  private mountBoard(): BoardHandle {
    const { text, server } = this;
    return mountBoard(element("board"), {
      document: () => this.ready.then(() => text.document),
      request: async (method, params) => {
        const reply = await server.request(method, params);
        if (method === "snakels/board" && reply) this.summarise(reply as Board);
        return reply;
      },
      state: load("sessionStorage", boardKey),
      saveState: (state) => {
        store("sessionStorage", boardKey, state);
        this.mode = state.mode;
        if (state.case !== this.draft.case) this.save({ case: state.case });
      },
      editor: {
        applyEdits: (edits, version) => (text.apply(edits, version) ? Promise.resolve() : Promise.reject(outdated)),
        run: (command) => this.run(command),
        reveal: (range) => this.ready.then(() => text.reveal(range)),
        scrollTo: (range) => this.ready.then(() => text.scrollTo(range)),
        pick,
        openCopy: (copy) =>
          this.ready.then(() => this.open(`case-${this.draft.case}.snake`, { text: copy, tail: this.draft.tail })),
      },
    });
  }
}

/** Nothing is lost with a text that is empty or comes with the page. */
function isExample({ text }: Draft): boolean {
  return text === "" || Object.values(examples).includes(text);
}
