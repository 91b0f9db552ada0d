// What the tests of the board and of its hosts share.

import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { type Browser, chromium } from "playwright-core";

/** Long, for a loaded machine. Set the variable to see a failure sooner. */
export const patienceMs = Number(process.env.SNAKELS_PATIENCE_MS ?? 90_000);
export const example = (name: string) => readFileSync(join(__dirname, "../../../../examples", name), "utf8");
export const sample = example("sample.snake");

// . . . .
// @ . . 1
// ^ . . .
export const small = "3 4 2 1 0 0\n2 1\n3 1\n2 4\n";
export const corridor = "1 5 1 1 0 0\n1 1\n1 5\n";
/** Its route of 39 steps runs through the snake's body, and crosses itself. */
export const recrossing =
  "1\n6 6 6 5 3 7\n6 2\n5 2\n5 1\n4 1\n3 1\n3 2\n1 5\n1 3\n2 4\n4 3\n3 6\n1 2\n2 3\n3 4\n2 1\n2 3\n2 6\n4 2\n4 4\n4 5\n4 6\n";

/** Tries until the assertions in `check` hold. */
export async function eventually(check: () => Promise<void> | void): Promise<void> {
  const deadline = Date.now() + patienceMs;
  for (;;) {
    try {
      await check();
      return;
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await setTimeout(50);
    }
  }
}

export function launchChromium(): Promise<Browser> {
  const executablePath = process.env.PATH?.split(delimiter)
    .map((folder) => join(folder, "chromium"))
    .find(existsSync);
  if (!executablePath) throw new Error("chromium is not on PATH");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}
