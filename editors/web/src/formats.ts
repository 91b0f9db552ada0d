// The stored formats: links and saved games. Every later release must read them; docs/web.md describes them.

export type Tail = "blocks" | "frees";

export interface Link {
  text: string;
  tail: Tail;
  case: number;
}

export interface SavedGame {
  version: 1;
  /** Names the player's progress in the browser's storage. */
  id: string;
  title: string;
  tail: Tail;
  text: string;
}

/** In bytes for a file, and in characters for a link. Past it the server gives no hints or colours. */
export const maxSize = 1 << 20;

export function pageAddress(): string {
  return location.href.replace(/#.*/s, "");
}

export function writeLink(link: Link): string {
  const hash = `#text=${encodeURIComponent(link.text)}&tail=${link.tail}&case=${link.case}`;
  if (hash.length > maxSize) throw new Error("This text is too long for a link, whose limit is 1 MiB. Download it.");
  return hash;
}

/** Unlike URLSearchParams, it keeps a "+" and refuses a broken escape. */
export function readLink(hash: string): Link {
  const broken = (why: string) => new Error(`This link cannot be opened: ${why}.`);
  if (hash.length > maxSize) throw broken("it is longer than the limit, 1 MiB");
  const field = (name: string) => new RegExp(`[#&]${name}=([^&]*)`).exec(hash)?.[1];
  const [text, tail = "blocks", number = "1"] = ["text", "tail", "case"].map(field);
  if (!text) throw broken("it has no level after #text=");
  if (tail !== "blocks" && tail !== "frees") throw broken("its tail rule is neither blocks nor frees");
  if (!/^[1-9]\d{0,5}$/.test(number)) throw broken("its case is not a number from 1 up");
  try {
    return { text: decodeURIComponent(text), tail, case: Number(number) };
  } catch {
    throw broken("its text has a broken % escape, so it may have been cut short");
  }
}

/** Gives the source of a copy of `page` with the game inside. */
export function writeGame(page: HTMLElement, game: SavedGame): string {
  const copy = page.cloneNode(true) as HTMLElement;
  copy.querySelector("title")?.replaceChildren(game.title);
  copy.querySelector("script#game")?.replaceChildren(JSON.stringify(game).replaceAll("<", "\\u003c"));
  return `<!doctype html>\n${copy.outerHTML}`;
}

/** Gives undefined for a page with no game in it. */
export function readGame(page: Document): SavedGame | undefined {
  const json = page.querySelector("script#game")?.textContent;
  if (!json) return undefined;
  const { version, id, title, tail, text } = parseObject(json);
  if (typeof version === "number" && version > 1) throw new Error("This game was saved by a newer snakels.");
  const hasTexts = typeof id === "string" && typeof title === "string" && typeof text === "string";
  if (version !== 1 || !hasTexts || (tail !== "blocks" && tail !== "frees")) throw new Error("This game is damaged.");
  return { version, id, title, tail, text };
}

/** Gives an empty object for anything that is not a JSON object. */
export function parseObject(json: string | null): Record<string, unknown> {
  try {
    return { ...(JSON.parse(json ?? "") as object) };
  } catch {
    return {};
  }
}

export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}
