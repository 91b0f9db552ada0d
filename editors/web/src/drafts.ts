// Keeps the user's texts. sessionStorage holds this tab's draft for a reload, and localStorage every tab's drafts.

import { type Link, newId, parseObject } from "./formats";

export interface Draft extends Link {
  id: string;
  name: string;
  /** When the text last changed, or was opened. */
  time: number;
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
    const draft = parseDraft(orElse(() => sessionStorage.getItem(tabKey), null)) ?? this.all()[0];
    if (draft) this.seen.set(draft.id, draft.text);
    return draft;
  }

  /** The newest comes first. */
  all(): Draft[] {
    const stored = orElse(() => Object.entries<string>(localStorage), [])
      .flatMap(([key, json]) => (key.startsWith(prefix) && parseDraft(json)) || [])
      .filter(({ id }) => !this.unstored.has(id));
    return [...stored, ...this.unstored.values()].sort((a, b) => b.time - a.time);
  }

  /** Gives the draft that has this name and text already, or else a new one. */
  open(name: string, link: Link): Draft {
    const id = this.all().find((draft) => draft.name === name && draft.text === link.text)?.id ?? newId();
    if (!this.unstored.has(id)) this.seen.set(id, link.text);
    return { ...link, id, name, time: Date.now() };
  }

  /** Reports whether the browser stored it. If another tab has changed the stored draft, this one gets a new id. */
  save(draft: Draft): boolean {
    this.unstored.delete(draft.id);
    const isStored = orElse(() => {
      const stored = parseDraft(localStorage.getItem(prefix + draft.id));
      if (stored && stored.text !== this.seen.get(draft.id)) draft.id = newId();
      localStorage.setItem(prefix + draft.id, JSON.stringify(draft));
      this.seen.set(draft.id, draft.text);
      return true;
    }, false);
    if (!isStored) this.unstored.set(draft.id, { ...draft });
    orElse(() => {
      sessionStorage.removeItem(tabKey); // if the next line fails, a reload must not bring back an older text
      sessionStorage.setItem(tabKey, JSON.stringify(draft));
    }, undefined);
    return isStored;
  }

  forget({ id }: Draft): void {
    this.unstored.delete(id);
    orElse(() => localStorage.removeItem(prefix + id), undefined);
  }
}

/** Any use of storage may throw: when it is full, or when the user has turned it off. */
export function orElse<T>(useStorage: () => T, fallback: T): T {
  try {
    return useStorage();
  } catch {
    return fallback;
  }
}

function parseDraft(json: string | null): Draft | undefined {
  const draft = parseObject(json);
  return typeof draft.text === "string" && typeof draft.name === "string" ? (draft as unknown as Draft) : undefined;
}
