// Prints the figures of docs/web.md.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { loadavg } from "node:os";
import { join } from "node:path";
import { corridor } from "../../board/test/common";
import { closeBrowser, corpus, endless, link, open, program } from "./tab";

function report(name: string, values: number[], unit: string): void {
  const sorted = values.toSorted((a, b) => a - b).map((value) => value.toFixed(unit === "×" ? 1 : 0));
  const [median, least, most] = [sorted.length >> 1, 0, -1].map((i) => String(sorted.at(i)));
  console.log(
    `${name}: median ${String(median)}${unit}, from ${String(least)} to ${String(most)}, of ${values.length}`,
  );
}

/** From the start of the navigation, in a new profile each time. */
async function opening(): Promise<void> {
  const prepare = () =>
    new MutationObserver((_, observer) => {
      if (!document.querySelector(".codelens-decoration a")?.textContent.startsWith("21")) return;
      performance.mark("lens");
      observer.disconnect();
    }).observe(document, { childList: true, subtree: true });
  const times = [];
  for (let i = 0; i < 7; i++) {
    await using tab = await open(undefined, { prepare });
    await tab.seeLens("21 steps");
    times.push(await tab.page.evaluate(() => performance.getEntriesByName("lens")[0]?.startTime ?? NaN));
  }
  report("Opening to the lens", times, " ms");
}

/** From a key's event to the new count of errors under the text, while the other case is searched. */
async function editing(): Promise<void> {
  await using tab = await open(link(`2\n${endless}${corridor}`));
  await tab.typeAtEnd("");
  await tab.see("#search", /^Solving/);
  const times = await tab.find("#problems").evaluateHandle((problems) => {
    const times: number[] = [];
    let [pressed, hadError] = [0, false];
    addEventListener("keydown", ({ timeStamp }) => (pressed = timeStamp), true);
    new MutationObserver(() => {
      const isSearching = document.getElementById("progress")?.hidden === false;
      if (hadError !== problems.matches(".error") && isSearching) times.push(performance.now() - pressed);
      hadError = problems.matches(".error");
    }).observe(problems, { attributes: true });
    return times;
  });
  while (await tab.find("#progress").isVisible()) {
    await tab.press("x");
    await tab.see("#problems", /error/);
    await tab.page.waitForTimeout(150);
    await tab.press("Backspace");
    await tab.see("#problems", /^(?!.*error)/);
    await tab.page.waitForTimeout(150);
  }
  report("An edit to its diagnostics, during a search", await times.jsonValue(), " ms");
}

/** A second server worker of the page's, in turns with `snakels solve` on one core. */
async function solving(): Promise<void> {
  const file = join(corpus, "speed/adversarial.in");
  await using tab = await open();
  await tab.seeLens("21 steps");
  const solve = await tab.page.evaluateHandle(
    (text) => {
      const block = (id: string) => document.getElementById(id)?.textContent ?? "";
      const worker = new Worker(URL.createObjectURL(new Blob([block("server-worker")])));
      const send = (method: string, params: object, id?: number) =>
        worker.postMessage({ jsonrpc: "2.0", id, method, params });
      worker.postMessage(block("server-module"));
      send("initialize", { processId: null, rootUri: null, capabilities: {} }, 0);
      return async (round: number) => {
        const [textDocument, start] = [
          { uri: "draft:/level.snake", version: 1, languageId: "snake" },
          performance.now(),
        ];
        // Under another timeout no answer is remembered, and this client's lenses wait for every answer.
        send("workspace/didChangeConfiguration", { settings: { snakels: { timeout: 100 + round } } });
        send("textDocument/didOpen", { textDocument: { ...textDocument, text } });
        send("textDocument/codeLens", { textDocument }, round);
        await new Promise((resolve, reject) => {
          worker.onmessage = ({ data }: MessageEvent<{ id?: number; result?: unknown[] }>) => {
            if (data.id === round) (data.result?.length ? resolve : reject)(data);
          };
        });
        send("textDocument/didClose", { textDocument });
        return performance.now() - start;
      };
    },
    readFileSync(file, "utf8"),
  );
  const timeNative = (...args: string[]) => {
    const start = performance.now();
    execFileSync(program, args, { env: { GOMAXPROCS: "1" } });
    return performance.now() - start;
  };
  const [page, native]: [number[], number[]] = [[], []];
  for (let round = 1; round <= 14; round++) {
    const time = await solve.evaluate((run, round) => run(round), round);
    if (round <= 3) continue; // warming up
    page.push(time);
    native.push(timeNative("solve", file) - timeNative("version"));
  }
  report("adversarial.in in the page", page, " ms");
  report("adversarial.in natively", native, " ms");
  report(
    "Their ratio",
    page.map((time, i) => time / (native[i] ?? NaN)),
    "×",
  );
}

void opening()
  .then(editing)
  .then(solving)
  .then(() => console.log(`Load average: ${String(loadavg()[0])}`))
  .finally(closeBrowser);
