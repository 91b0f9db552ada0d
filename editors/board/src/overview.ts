// All cases as small boards with their answers. It holds a page of them, so the file's size does not slow it.

import { startOf } from "./cells";
import { coalesce } from "./coalesce";
import { html, svg } from "./dom";
import { viewBox } from "./geometry";
import { isOutdated, type Page } from "./page";
import type { Thumbnail } from "./protocol";
import type { Session } from "./session";
import { drawBeans, drawGround, drawSnake } from "./shapes";

const pageSize = 50;

export class Overview {
  isOpen = false;
  readonly refresh = coalesce(() => this.load());
  private first = 1;
  private readonly tiles: HTMLElement;
  private readonly pages: HTMLSelectElement;

  constructor(
    private readonly page: Page,
    private readonly session: Session,
  ) {
    this.tiles = page.element("tiles");
    this.pages = page.get("pages", HTMLSelectElement);
    this.pages.addEventListener("change", () => void this.turnTo(Number(this.pages.value)).then(() => page.focus()));
  }

  /** Shows the page that has a case. */
  async turnTo(number: number): Promise<void> {
    this.first = number - ((number - 1) % pageSize);
    await this.refresh();
    this.tiles.scrollTop = 0;
    this.tiles.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" });
    if (this.tiles.matches(":focus-within")) this.page.focus();
  }

  async turnPage(by: number): Promise<void> {
    const first = this.first + by * pageSize;
    if (first >= 1 && first <= (this.session.board?.cases ?? 0)) await this.turnTo(first);
  }

  moveFocus(rows: number, cols: number): void {
    const tiles = [...this.tiles.querySelectorAll("button")];
    const columns = getComputedStyle(this.tiles).gridTemplateColumns.split(" ").length;
    const from = tiles.findIndex((tile) => tile === this.page.root.activeElement);
    tiles[from < 0 ? 0 : from + rows * columns + cols]?.focus();
  }

  private async load(): Promise<void> {
    const { board } = this.session;
    if (!board || !this.isOpen) return;
    if (this.first > board.cases) this.first = 1;
    const { first } = this;
    try {
      const thumbnails = await this.session.ask("overview", { case: first, count: pageSize, facts: true });
      this.page.keepingFocus(() => this.showTiles(thumbnails, board.case));
      this.showPages(board.cases);
    } catch (error) {
      if (!isOutdated(error)) this.page.refuse(error);
    }
  }

  /** Keeps the buttons that it can, and so the focus and a click in progress, while answers come in. */
  private showTiles(thumbnails: Thumbnail[], shown: number): void {
    const tiles = [...this.tiles.querySelectorAll("button")];
    for (const spare of tiles.slice(thumbnails.length)) spare.remove();
    for (const [i, thumbnail] of thumbnails.entries()) {
      const tile = tiles[i] ?? this.tiles.appendChild(html("button", "tile"));
      tile.value = String(thumbnail.case);
      tile.ariaCurrent = String(thumbnail.case === shown);
      tile.title = `Case ${thumbnail.case}: ${thumbnail.answer.summary}`;
      tile.replaceChildren(...drawThumbnail(thumbnail));
    }
  }

  private showPages(cases: number): void {
    const options = Array.from({ length: Math.ceil(cases / pageSize) }, (_, i) => {
      const first = i * pageSize + 1;
      return new Option(`Cases ${first} to ${Math.min(first + pageSize - 1, cases)}`, String(first));
    });
    if (this.pages.lastChild?.textContent !== options.at(-1)?.text) this.pages.replaceChildren(...options);
    this.pages.value = String(this.first);
    this.pages.hidden = options.length < 2;
  }
}

function drawThumbnail(level: Thumbnail): Element[] {
  const shapes = [...drawGround(level), drawSnake(level.snake)];
  const beans = drawBeans(level, startOf(level));
  const magnify = Math.max(1, level.height / 14, level.width / 14);
  const frame = { viewBox: viewBox(level), "aria-hidden": "true", "--magnify": magnify };
  const picture = svg("svg", frame, ...shapes, ...beans);
  const { status, summary } = level.answer;
  const marks = level.facts?.tight ? [" ", html("span", "tight", "tight")] : [];
  return [picture, html("span", "number", `Case ${level.case}`, ...marks), html("span", `answer ${status}`, summary)];
}
