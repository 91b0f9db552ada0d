// The lines under the board that answer what the user does.

import { byId } from "./dom";

export function say(text: string): void {
  byId("status", HTMLElement).textContent = text;
}

/** A refusal has a line of its own, where it stays until the user tries something else. */
export function refuse(text: string): void {
  for (const line of document.querySelectorAll(".refusal")) line.textContent = text;
}
