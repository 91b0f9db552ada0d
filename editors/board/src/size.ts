// The fields for the height and the width. They show the board's, except while the user's own numbers are on their way.

import type { Page } from "./page";
import type { Board } from "./protocol";
import type { Session } from "./session";

type Size = Pick<Board, "height" | "width">;

const sides = ["height", "width"] as const;

export class SizeFields {
  private size: Size = { height: 0, width: 0 };
  /** The sides whose numbers are not sent yet. */
  private readonly edited = new Set<keyof Size>();
  private unanswered = 0;

  constructor(
    private readonly page: Page,
    private readonly session: Session,
  ) {
    for (const side of sides) {
      const field = this.field(side);
      let isTyped = false;
      field.addEventListener("input", (event) => {
        this.edited.add(side);
        // A step of the spinner is a plain event in Chromium, and a replacement in Firefox.
        isTyped = event instanceof InputEvent && event.inputType !== "insertReplacementText";
      });
      // A step counts at once. Typed numbers count when both fields are left, so that two make one gesture.
      field.addEventListener("change", () => {
        if (!isTyped) void this.commit();
      });
      field.addEventListener("blur", ({ relatedTarget }) => {
        if (!sides.some((other) => this.field(other) === relatedTarget)) void this.commit();
      });
      field.addEventListener("keydown", ({ key }) => {
        if (key !== "Escape") return;
        this.edited.clear();
        this.show(this.size);
      });
    }
  }

  show(size: Size): void {
    this.size = size;
    if (this.unanswered > 0) return;
    for (const side of sides) {
      const field = this.field(side);
      // Setting even the same number would drop the selection that Tab makes.
      if (!this.edited.has(side) && field.valueAsNumber !== size[side]) field.valueAsNumber = size[side];
    }
  }

  private field(side: keyof Size): HTMLInputElement {
    return this.page.get(side, HTMLInputElement);
  }

  private async commit(): Promise<void> {
    const changed = [...this.edited].map((side) => [side, this.field(side).valueAsNumber] as const);
    if (changed.length === 0) return;
    this.edited.clear();
    if (changed.every(([, value]) => Number.isSafeInteger(value))) {
      this.unanswered++;
      await this.session.inTurn(() => {
        const { height, width } = this.size;
        return this.session.edit({ kind: "resize", height, width, ...Object.fromEntries(changed) });
      });
      this.unanswered--;
    } else {
      this.page.refuse("The height and the width must be whole numbers.");
    }
    this.show(this.size);
  }
}
