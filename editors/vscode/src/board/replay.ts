// The replay's controls, and the step that they are at.

import { byId } from "./dom";

const stepMs = 200;

export class Replay {
  step = 0;
  private steps = 0;
  private player?: number;
  private readonly slider = byId("slider", HTMLInputElement);
  private readonly playButton = byId("run", HTMLButtonElement);

  constructor(private readonly onStep: () => void) {
    this.slider.addEventListener("input", () => this.seek(this.slider.valueAsNumber));
    this.playButton.addEventListener("click", () => this.playOrPause());
    byId("back", HTMLButtonElement).addEventListener("click", () => this.seek(this.step - 1));
    byId("forward", HTMLButtonElement).addEventListener("click", () => this.seek(this.step + 1));
  }

  /** Takes a new route, without calling back. */
  load(steps: number, step: number): void {
    this.steps = steps;
    this.step = Math.min(step, steps);
    this.pause();
  }

  seek(step: number): void {
    this.pause();
    this.moveTo(step);
  }

  playOrPause(): void {
    if (this.player !== undefined || this.steps === 0) {
      this.pause();
      return;
    }
    this.player = window.setInterval(() => {
      this.moveTo(this.step + 1);
      if (this.step === this.steps) this.pause();
    }, stepMs);
    this.moveTo(this.step === this.steps ? 0 : this.step);
  }

  private pause(): void {
    window.clearInterval(this.player);
    this.player = undefined;
    this.updateControls();
  }

  private moveTo(step: number): void {
    this.step = Math.max(0, Math.min(step, this.steps));
    this.updateControls();
    this.onStep();
  }

  private updateControls(): void {
    byId("replay", HTMLFieldSetElement).disabled = this.steps === 0;
    byId("step", HTMLElement).textContent = this.steps ? `Step ${this.step} of ${this.steps}` : "No route";
    this.slider.max = String(this.steps);
    this.slider.valueAsNumber = this.step;
    this.playButton.ariaLabel = this.player === undefined ? "Replay" : "Pause";
  }
}
