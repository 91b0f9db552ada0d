// The fields for the height and the width. The board's size is their default, so a form's reset brings it back.

import type { Page } from "./page";
import type { Session } from "./session";

export function listenToSize(page: Page, session: Session): void {
  const form = page.get("size", HTMLFormElement);
  const value = (id: string) => page.get(id, HTMLInputElement).valueAsNumber;
  /** The fields' last input that is not sent yet, and the last of all. */
  let unsent: Event | undefined, latest: Event | undefined;

  async function send(): Promise<void> {
    const [input, height, width] = [unsent, value("height"), value("width")];
    if (!input) return;
    unsent = undefined;
    await session.inTurn(() => {
      if (![height, width].every(Number.isSafeInteger))
        throw new Error("The height and the width must be whole numbers.");
      return session.edit({ kind: "resize", height, width });
    });
    if (input === latest) form.reset();
  }

  // A step of the spinner counts at once. It is a plain event in Chromium, and a replacement in Firefox.
  form.addEventListener("input", (event) => {
    unsent = latest = event;
    if (!(event instanceof InputEvent) || event.inputType === "insertReplacementText") void send();
  });
  // Typed numbers count when both fields are left, so that two make one gesture.
  form.addEventListener("focusout", ({ relatedTarget }) => {
    if (!form.contains(relatedTarget as Node | null)) void send();
  });
  form.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    unsent = undefined;
    form.reset();
  });
}
