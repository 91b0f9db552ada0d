// Keeps the user's texts. sessionStorage holds this tab's draft for a reload, and localStorage every tab's drafts.

import { type Link, newId } from "./formats";
import { load, remove, store, storedKeys } from "./storage";

export interface Draft extends Link {
  id: string;
  name: string;
  /** When the text last changed, or was opened. */
  time: number;
  /** The size and the answer of its case, once the board has shown them. */
  summary?: string;
}

const tabKey = "snakels.tab";
const prefix = "snakels.draft.";

export class Drafts {
  /** This tab's drafts that the browser refused to store. They last until it closes. */
  readonly unstored = new Map<string, Draft>();
  /** By id, the stored text as this tab last saw it. */
  private readonly seen = new Map<string, string>();

  /** The draft that this tab had before a reload, or else the newest of any tab. */
  resume(): Draft | undefined {
    const draft = asDraft(load("sessionStorage", tabKey)) ?? this.all()[0];
    if (draft) this.seen.set(draft.id, draft.text);
    return draft;
  }

  /** The newest comes first. */
  all(): Draft[] {
    const stored = storedKeys(prefix)
      .flatMap((key) => asDraft(load("localStorage", key)) ?? [])
      .filter(({ id }) => !this.unstored.has(id));
    return [...stored, ...this.unstored.values()].sort((a, b) => b.time - a.time);
  }

  /** Gives the draft that has this name, text and tail rule already, or else a new one. */
  open(name: string, link: Link): Draft {
    const id = this.all().find((draft) => draft.name === name && isSame(draft, link))?.id ?? newId();
    if (!this.unstored.has(id)) this.seen.set(id, link.text);
    return { ...link, id, name, time: Date.now() };
  }

  /** Reports whether the browser stored it. If another tab has changed the stored draft, this one gets a new id. */
  save(draft: Draft): boolean {
    this.unstored.delete(draft.id);
    const stored = asDraft(load("localStorage", prefix + draft.id));
    if (stored && stored.text !== this.seen.get(draft.id)) draft.id = newId();
    const isStored = store("localStorage", prefix + draft.id, draft);
    if (isStored) this.seen.set(draft.id, draft.text);
    else this.unstored.set(draft.id, { ...draft });
    if (!store("sessionStorage", tabKey, draft)) remove("sessionStorage", tabKey); // or a reload brings back an older text
    return isStored;
  }

  /** Reports whether another tab has just replaced or deleted the stored text of a draft. */
  isOverwritten({ id, text }: Draft, { key }: StorageEvent): boolean {
    return key === prefix + id && load("localStorage", key).text !== text;
  }

  forget({ id }: Draft): void {
    this.unstored.delete(id);
    remove("localStorage", prefix + id);
  }
}

export function isSame(a: Omit<Link, "case">, b: Omit<Link, "case">): boolean {
  return a.text === b.text && a.tail === b.tail;
}

function asDraft(draft: Record<string, unknown>): Draft | undefined {
  return typeof draft.text === "string" && typeof draft.name === "string" ? (draft as unknown as Draft) : undefined;
}
