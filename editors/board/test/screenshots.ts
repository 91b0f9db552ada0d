// Takes pictures by which to judge the look: npm run screenshots -- FOLDER [PATTERN-OF-NAMES]

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { example, launchChromium, recrossing, sample } from "./common";
import { Desk, type Options } from "./desk";

const generate = (flags: string) => execFileSync(join(__dirname, "../snakels"), flags.split(" "), { encoding: "utf8" });
const large = generate("gen --height 20 --width 20 --length 6 --beans 6 --relations 3 --density 24 --seed 4");

const themes: Record<string, Options> = {
  light: { colorScheme: "light" },
  dark: { colorScheme: "dark" },
  contrast: { colorScheme: "dark", contrast: "more" },
};
const sizes = {
  wide: { width: 820, height: 900 },
  narrow: { width: 360, height: 720 },
  low: { width: 750, height: 340 },
};

const showFacts = (desk: Desk) => desk.see("#facts", "route");

async function showMap(desk: Desk): Promise<void> {
  await desk.press("i");
  await desk.see("#best", /Longest:|No single/);
}

async function pointAtBeanMap(desk: Desk): Promise<void> {
  await desk.press("b");
  await showMap(desk);
  await desk.press("ArrowDown", "ArrowDown");
}

const scenes: Record<string, [text: string, act: (desk: Desk) => Promise<void>]> = {
  "8x9": [sample, showFacts],
  "8x9-map": [sample, showMap],
  "20x20": [large, showFacts],
  "20x20-map": [large, showMap],
  legs: [recrossing, showFacts],
  "legs-replayed": [
    recrossing,
    (desk) =>
      desk
        .find("#slider")
        .fill("17")
        .then(() => desk.see("#level .head:not([data-cell='6 2'])")),
  ],
  beans: [sample, pointAtBeanMap],
  play: [sample, (desk) => desk.press("Shift+P", "l", "k", "k", "?").then(() => desk.see("#message", "at best"))],
  unsolvable: [example("no-solution.snake"), (desk) => desk.press("]").then(() => desk.see("#case", "Case 2"))],
  mistakes: [example("mistakes.snake"), () => Promise.resolve()],
  all: [example("puzzles.snake"), (desk) => desk.press("a", "c").then(() => desk.expectCount(".tight", 10))],
  idle: [generate("gen --height 7 --width 7 --length 4 --beans 5 --relations 3 --seed 2"), showFacts],
  making: [large, (desk) => desk.transform("Make a puzzle of this case").then(() => desk.see("#progress"))],
};

async function main(folder = ".", part = ""): Promise<void> {
  await using browser = await launchChromium();
  for (const [scene, [text, act]] of Object.entries(scenes)) {
    for (const [theme, options] of Object.entries(themes)) {
      for (const [size, viewport] of Object.entries(sizes)) {
        const name = `board-${scene}-${theme}-${size}.png`;
        if (!new RegExp(part).test(name)) continue;
        await using desk = await Desk.open(browser, text, { ...options, viewport });
        await act(desk);
        await desk.page.screenshot({ path: join(folder, name) });
      }
    }
  }
}

void main(...process.argv.slice(2));
