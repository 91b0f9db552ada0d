// A field for the height or the width. It shows the board's, except while the user's own number is on its way.

import type { Page } from "./page";

export class SizeField {
  private readonly input: HTMLInputElement;
  private size = 0;
  private isTyping = false;
  private unanswered = 0;

  constructor(
    private readonly page: Page,
    id: string,
    private readonly resize: (size: number) => Promise<void>,
  ) {
    this.input = page.get(id, HTMLInputElement);
    this.input.addEventListener("input", () => (this.isTyping = true));
    this.input.addEventListener("change", () => void this.commit());
    this.input.addEventListener("blur", () => this.dropTyping());
    this.input.addEventListener("keydown", ({ key }) => {
      if (key === "Escape") this.dropTyping();
    });
  }

  show(size: number): void {
    this.size = size;
    // Setting even the same number would drop the selection that Tab makes.
    if (!this.isTyping && this.unanswered === 0 && this.input.valueAsNumber !== size) this.input.valueAsNumber = size;
  }

  private dropTyping(): void {
    this.isTyping = false;
    this.show(this.size);
  }

  private async commit(): Promise<void> {
    this.isTyping = false;
    if (this.input.validity.valid) {
      this.unanswered++;
      await this.resize(this.input.valueAsNumber);
      this.unanswered--;
    } else {
      this.page.refuse("The height and the width go from 1 to 100.");
    }
    this.show(this.size);
  }
}
