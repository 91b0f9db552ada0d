// Replaying the route. The server says where the snake is at each step, and what is still locked.

import { coalesce } from "./coalesce";
import { isOutdated, type Page } from "./page";
import type { Moment } from "./protocol";
import type { Session } from "./session";

const stepMs = 200;

export class Replay {
  route = "";
  step = 0;
  /** What to draw past step 0. It may be a little behind `step`. */
  frame?: Moment & { step: number };
  private player?: number;
  private readonly slider: HTMLInputElement;
  private readonly fetchFrame = coalesce(() => this.fetch());

  constructor(
    private readonly page: Page,
    private readonly session: Session,
    private readonly onFrame: () => void,
  ) {
    this.slider = page.get("slider", HTMLInputElement);
    this.slider.addEventListener("input", () => this.seek(this.slider.valueAsNumber));
  }

  /** Takes the route of a new board. The same route stays at its step. */
  load(route: string): void {
    const isSame = route === this.route;
    this.route = route;
    if (isSame) this.moveTo(this.step);
    else this.seek(0);
  }

  seek(step: number): void {
    this.pause();
    this.moveTo(step);
  }

  playOrPause(): void {
    if (this.player !== undefined || this.route === "") {
      this.seek(this.step);
      return;
    }
    this.player = window.setInterval(() => {
      if (this.step + 1 === this.route.length) this.pause();
      this.moveTo(this.step + 1);
    }, stepMs);
    this.moveTo(this.step === this.route.length ? 0 : this.step);
  }

  private pause(): void {
    window.clearInterval(this.player);
    this.player = undefined;
  }

  private moveTo(step: number): void {
    const { page, slider } = this;
    const [steps, wasPastStart] = [this.route.length, this.step > 0];
    this.step = Math.max(0, Math.min(step, steps));
    page.get("replay", HTMLFieldSetElement).disabled = steps === 0;
    page.write("step", steps ? `Step ${this.step} of ${steps}` : "No route");
    page.element("run").ariaLabel = this.player === undefined ? "Replay" : "Pause";
    slider.max = String(steps);
    slider.valueAsNumber = this.step;
    if (this.step > 0) {
      void this.fetchFrame();
    } else if (wasPastStart) {
      this.frame = undefined;
      this.onFrame();
    }
  }

  private async fetch(): Promise<void> {
    const { route, step } = this;
    try {
      const moment = await this.session.ask("play", { route: route.slice(0, step) });
      if (route !== this.route || this.step === 0) return;
      this.frame = { ...moment, step };
      this.onFrame();
    } catch (error) {
      if (!isOutdated(error)) this.page.refuse(error);
    }
  }
}
