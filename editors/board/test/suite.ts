// One browser for a file's tests.

import { after, before } from "node:test";
import type { Browser } from "playwright-core";
import { launchChromium } from "./common";
import { Desk, type Options } from "./desk";

let browser: Browser;
before(async () => (browser = await launchChromium()));
after(() => browser.close());

export function open(text: string, options?: Options): Promise<Desk> {
  return Desk.open(browser, text, options);
}
