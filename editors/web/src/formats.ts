// The stored formats: links and saved games. Every later release must read them; docs/web.md describes them.

import { unpack } from "./unpack";

export type Tail = "blocks" | "frees";

export interface Link {
  text: string;
  tail: Tail;
  case: number;
  title?: string;
}

export interface SavedGame {
  version: 1;
  /** Names the player's progress in the browser's storage. */
  id: string;
  title: string;
  tail: Tail;
  text: string;
}

/** In bytes, for a file, a link and what a link holds. Past it the server gives no hints or colours. */
export const maxSize = 1 << 20;

const broken = (why: string) => new Error(`This link cannot be opened: ${why}.`);
const tooLong = "it is longer than the limit, 1 MiB";

export function pageAddress(): string {
  return location.href.replace(/#.*/s, "");
}

/** Gzip has a checksum. It also ends in a zero byte, so a link ends in "A", which no chat takes for punctuation. */
export async function writeLink(view: "edit" | "play", { text, tail, case: number, title }: Link): Promise<string> {
  const content = new Blob([JSON.stringify({ tail, case: number, title }), "\n", text]);
  const gzip = await new Response(content.stream().pipeThrough(new CompressionStream("gzip"))).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(gzip), (byte) => String.fromCharCode(byte)).join(""));
  const hash = `#${view}=${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
  if (content.size > maxSize || hash.length > maxSize)
    throw new Error("This text is too long for a link, whose limit is 1 MiB. Download it.");
  return hash;
}

/** Its `id` is the end of the gzip: the checksum and length of what the link holds. */
export async function readLink(hash: string): Promise<Link & { id?: string }> {
  if (hash.length > maxSize) throw broken(tooLong);
  if (/[#&;]text=/.test(hash)) return readPlainLink(hash.replaceAll("&amp;", "&"));
  const packed = /^#(?:edit|play)=([\w-]*[A-Za-z\d])/.exec(hash)?.[1] ?? "";
  const [, head = "", text = ""] = /^([^\n]*)\n(.*)/s.exec(await inflate(packed)) ?? [];
  const { tail, case: number, title } = parseObject(head);
  if (!head) throw broken("it was cut short or changed on its way");
  return { ...checked(text, tail, number), id: packed.slice(-11), ...(typeof title === "string" && { title }) };
}

/** Gives "" if the data is damaged. It stops at the limit, since a short link can hold a very long text. */
async function inflate(packed: string): Promise<string> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform: (chunk, out) => ((size += chunk.length) > maxSize ? out.error() : out.enqueue(chunk)),
  });
  try {
    return await new Response(unpack(packed.replaceAll("-", "+").replaceAll("_", "/")).pipeThrough(limit)).text();
  } catch {
    if (size > maxSize) throw broken(tooLong);
    return "";
  }
}

/** Unlike URLSearchParams, it keeps a "+", refuses a broken escape, and passes over punctuation after a word. */
function readPlainLink(hash: string): Link {
  const [text, tail, number] = [/[#&]text=([^&]*)/, /[#&]tail=(\w*)/, /[#&]case=(\w*)/].map((f) => f.exec(hash)?.[1]);
  if (!text) throw broken("it has no level after #text=");
  try {
    return checked(decodeURIComponent(text), tail, number);
  } catch (error) {
    throw error instanceof URIError ? broken("its text has a broken % escape, so it may have been cut short") : error;
  }
}

function checked(text: string, tail: unknown = "blocks", number: unknown = 1): Link {
  if (tail !== "blocks" && tail !== "frees") throw broken("its tail rule is neither blocks nor frees");
  if (!/^[1-9]\d{0,5}$/.test(String(number))) throw broken("its case is not a number from 1 up");
  return { text, tail, case: Number(number) };
}

/** Gives the source of a copy of `page` with the game inside. */
export function writeGame(page: HTMLElement, game: SavedGame): string {
  const copy = page.cloneNode(true) as HTMLElement;
  copy.querySelectorAll("title, #starting h1").forEach((title) => title.replaceChildren(game.title));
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
