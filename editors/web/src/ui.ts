// The page's small controls: the message, the menu, and downloads.

import { isOutdated, messageOf } from "../../board/src/page";

/** Buttons, by their labels. */
export type Actions = Record<string, () => unknown>;

export type Choice = [title: string, action: () => unknown, remove?: () => unknown];

/** What last had the keys, the page's own controls apart: the text or the board. */
let workplace: HTMLElement | undefined;

export function element(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

/** A click that needs no keys leaves them where they are. A dialog gives them back by itself as it closes. */
export function keepKeysInPlace(): void {
  const isOn = ({ target }: Event, selector: string) => target instanceof Element && target.closest(selector);
  addEventListener("mousedown", (event) => {
    if (!isOn(event, "#text, #board, #play, input, select, #toast-text, #about")) event.preventDefault();
  });
  addEventListener("focusin", (event) => {
    if (isOn(event, "#text, #board, #play")) workplace = event.composedPath()[0] as HTMLElement;
  });
}

export function giveKeysBack(): void {
  workplace?.focus({ preventScroll: true });
}

/** Runs what the user asked for, and shows its failure. */
export function attempt(action: () => unknown): void {
  new Promise((resolve) => resolve(action())).catch(showError);
}

export function showError(error: unknown): void {
  warn(isOutdated(error) ? "The text or the server changed first, so nothing was done. Try again." : messageOf(error));
}

export function onClick(actions: Record<string, () => unknown>): void {
  for (const [id, action] of Object.entries(actions)) element(id).onclick = () => attempt(action);
}

export function button(label: string, action: () => unknown): HTMLButtonElement {
  return Object.assign(document.createElement("button"), { textContent: label, onclick: () => attempt(action) });
}

/** Shows a message until the next one, or until it is dismissed. With no text, it hides the message. */
export function say(text = "", actions: Actions = {}): void {
  const buttons = Object.entries(actions).map(([label, action]) => button(label, () => (say(), action())));
  if (element("toast").matches(":focus-within")) giveKeysBack();
  element("toast").className = text ? "note" : "";
  element("toast-text").textContent = text;
  element("toast-actions").replaceChildren(...buttons);
}

export function warn(text: string, actions?: Actions): void {
  say(text, actions);
  element("toast").className = "warning";
}

/** Shows a menu under an element, or else in the middle, and runs the choice. */
export function showMenu(choices: Choice[], under?: string): HTMLDialogElement {
  const menu = element("menu") as HTMLDialogElement;
  const item = (label: string, action: () => unknown) => button(label, () => (menu.close(), action()));
  const items = choices.map(([title, action]) => item(title, action));
  menu.replaceChildren(...items);
  choices.forEach(([title, , remove], i) => {
    if (remove) items[i]?.after(Object.assign(item("×", remove), { ariaLabel: `Delete ${title}` }));
  });
  menu.onclick = () => menu.close();
  menu.onkeydown = ({ key, target }) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[key];
    if (step) items.at((items.findIndex((item) => item === target) + step) % items.length)?.focus();
  };
  menu.style.margin = "";
  menu.showModal();
  const anchor = under && element(under).getBoundingClientRect();
  if (anchor)
    menu.style.margin = `${anchor.bottom + 4}px 0 0 ${Math.min(anchor.left, innerWidth - menu.offsetWidth)}px`;
  return menu;
}

/** Gives the index of the choice. */
export function pick(titles: string[]): Promise<number | undefined> {
  return new Promise((resolve) => {
    showMenu(titles.map((title, index) => [title, () => resolve(index)])).onclose = () => resolve(undefined);
  });
}

export function download(name: string, content: string, type = "application/octet-stream"): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
