import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { after, test } from "node:test";
import { corridor, eventually, example, sample, small } from "../../board/test/common";
import { closeBrowser, endless, link, native, open, pageFile, pageUrl, phone } from "./tab";

after(closeBrowser);

test("it is one small file with its notices, whose policy allows no request", () => {
  const html = readFileSync(pageFile, "utf8");
  assert.ok(statSync(pageFile).size < 10_000_000);
  const policy = /Content-Security-Policy" content="([^"]*)"/.exec(html)?.[1] ?? "";
  assert.match(policy, /^default-src 'none';/);
  assert.doesNotMatch(policy, /connect-src|http|\*|'self'/);
  for (const name of ["Go", "monaco-editor", "go.lsp.dev/protocol"])
    assert.ok(html.includes(`==== ${name} ====`), name);
});

test("it opens on the sample, with the server's hints, hover, route and formatting", async () => {
  await using tab = await open();
  await tab.seeAnswer("21 steps");
  await tab.see(".view-line", /bean 1, locked by 2/);
  await tab.find(".codelens-decoration a").click();
  await tab.see("#toast-text", /^Case 1: 21 steps: [UDLR]{21}$/);
  await tab.click("Dismiss");
  await tab.find(".view-line", /head/).click();
  await tab.act(/Solve case 1/);
  await tab.see("#toast-text", /^Case 1: 21 steps/);
  await tab.find(".view-line", /^2.5\s*wall/).hover({ position: { x: 3, y: 8 } });
  await tab.see(".monaco-hover", /Without/);
  await tab.click("Format");
  await tab.see(".view-line", /H: ?8 W: ?9 L: ?5/);
  assert.equal(await tab.text(), sample.replace("8 9\n5 2\n1 8", "8 9 5 2 1 8"));

  await tab.page.emulateMedia({ colorScheme: "dark" });
  await tab.find(".monaco-editor.vs-dark").waitFor();
  assert.equal(
    await tab.find("#board #board").evaluate((board) => getComputedStyle(board).backgroundColor),
    "rgb(27, 29, 34)",
  );
});

test("type a level, fix a count, draw, and undo it all from either side", async () => {
  await using tab = await open();
  await tab.click("New");
  await tab.see("#start", "Start a level");
  const level = "1\n3 4 1 1 0 1\n2 1\n2 4\n3 2\n";
  await tab.typeAtEnd(level);
  await tab.seeLens("3 steps");
  await tab.page.keyboard.type("2 2");
  await tab.see("#notes", /N says 1 wall/); // half of the line is 1 error too
  await tab.see("#problems", "1 error");
  await tab.act(/Set N to 2/);
  await tab.seeAnswer("5 steps");
  const fixed = "1\n3 4 1 1 0 2\n2 1\n2 4\n3 2\n2 2";
  assert.equal(await tab.text(), fixed);

  await tab.clickCell(3, 4);
  await tab.see(".view-line", /3 4 ?wall/);
  await tab.clickCell(1, 2);
  await tab.seeAnswer(/^No solution/);
  await tab.press("Control+z");
  await tab.seeAnswer("5 steps");
  await tab.focusText();
  await tab.press("Control+z");
  assert.equal(await tab.text(), fixed);
  await tab.focusText();
  await tab.press("Control+z");
  await tab.see("#problems", "1 error");
  await tab.see("#answer", "Fix 1 error to solve");
  await tab.find("#grid").press("Control+y");
  await tab.see("#answer", "5 steps");
});

test("a fix that has only a command is run", async () => {
  await using tab = await open(link("1\n4 4 1 2 0 2\n1 1\n1 3\n4 4\n1 2\n2 2\n"));
  await tab.seeLens(/steps/);
  await tab.typeAtEnd("3 2");
  await tab.see("#notes", /N says 2 walls/);
  await tab.seeLens("Fix 1 error to solve");
  await tab.see("#problems", "1 error");
  await tab.find(".view-line", /^4.4\s*bean/).click();
  await tab.press("Control+Shift+K");
  await tab.see("#problems", /^1 warning/);
  await tab.find("#problems").click();
  await tab.act(/^Keep the case/);
  await tab.see("#problems", "No problems");
  assert.equal(await tab.text(), "1\n4 4 1 2 0 2\n1 1\n1 3\n1 2\n2 2\n3 2");
});

test("the count of problems leads to each in turn, on the board too, and to its fix", async () => {
  await using tab = await open(link(`3\n${corridor}3 4 1 1 0 1\n2 1\n2 4\n3 2\n2 2\n1 5 1 1 0 0\n1 1\n1 6\n`));
  await tab.click("2 errors");
  await tab.see("#case", "Case 2 of 3");
  await tab.see("#toast-text", /^Line 5: N says 1 wall/);
  await tab.click("2 errors");
  await tab.see("#case", "Case 3 of 3");
  await tab.see("#toast-text", /^Line 12: /);
  await tab.click("2 errors");
  await tab.see("#case", "Case 2 of 3");
  await tab.listActions("Fix…");
  await tab.see(".action-widget .monaco-list-row.focused .title", "Set N to 2");
  assert.equal(await tab.find(".selectionHighlight").count(), 0); // every other 1 is no part of the problem
  await tab.press("Enter");
  await tab.see("#answer", "5 steps");
});

test("the board follows a lens to its case", async () => {
  await using tab = await open(link(`2\n${corridor}1 5 1 1 0 0\n1 1\n1 6\n`));
  await tab.see("#case", "Case 1 of 2");
  await tab.seeLens("4 steps|Fix 1 error to solve");
  await tab.click("Fix 1 error to solve");
  await tab.see("#case", "Case 2 of 2");
});

test("a message about the level goes when the level changes", async () => {
  await using tab = await open(link(`1\n${corridor.trim()}5`));
  await tab.seeLens("Fix 1 error to solve");
  await tab.click("Download", "Its answers");
  await tab.see("#toast-text", /^Fix the errors first/);
  await tab.typeAtEnd("");
  await tab.press("Backspace");
  await tab.see("#toast-text", "");
  await tab.click("4 steps");
  await tab.see("#toast-text", /^Case 1: 4 steps/);
  await tab.find("#tail").selectOption("frees");
  await tab.see("#toast-text", "");
});

test("an action that an edit overtakes says so in plain words", async () => {
  await using tab = await open(link(`1\n${corridor}`));
  await tab.seeLens("4 steps");
  // Holds back the request for the answers until the next edit has been sent.
  const held = await tab.page.evaluateHandle(() => {
    const post = Reflect.get(Worker.prototype, "postMessage") as (message: unknown) => void;
    const held: unknown[] = [];
    Worker.prototype.postMessage = function (message: { method?: string }) {
      if (message.method === "snakels/overview") held.push(message);
      else post.call(this, message);
      if (message.method === "textDocument/didChange") held.splice(0).forEach((late) => post.call(this, late));
    };
    return held;
  });
  await tab.click("Save as a game");
  await tab.page.waitForFunction((held) => held.length > 0, held);
  await tab.typeAtEnd(" ");
  await tab.see("#toast-text", /nothing was done\. Try again\.$/);
});

test("New takes typing at once", async () => {
  await using tab = await open();
  await tab.click("New");
  await tab.page.keyboard.type(`1\n${corridor}`);
  await tab.seeLens("4 steps");
});

test("undo, redo and save work while the toolbar has the focus, but a field keeps its own undo", async () => {
  await using tab = await open(link(`1\n${corridor}`));
  await tab.see("#answer", "4 steps");
  await tab.clickCell(1, 3);
  await tab.see("#answer", /^No solution/);
  await tab.find("#tail").press("Control+z");
  await tab.see("#answer", "4 steps");
  await tab.press("Control+Shift+Z");
  await tab.see("#answer", /^No solution/);
  await tab.click("Save as a game");
  await tab.find("#game-title").waitFor(); // the dialog opens once the server has answered
  await tab.find("#game-title").press("Control+z");
  await tab.click("Cancel");
  const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.press("Control+s")]);
  assert.equal(readFileSync(await download.path(), "utf8"), "1\n1 5 1 1 0 1\n1 1\n1 5\n1 3\n");
});

test("on a phone, buttons undo and redo a drawing", async () => {
  await using tab = await open(link(`1\n${corridor}`), phone);
  await tab.see("#answer", "4 steps");
  await tab.find("#grid").scrollIntoViewIfNeeded();
  await tab.clickCell(1, 3);
  await tab.see("#answer", /^No solution/);
  await tab.click("Undo");
  await tab.see("#answer", "4 steps");
  await tab.click("Redo");
  await tab.see("#answer", /^No solution/);
});

test("on a phone, neither the line under the text nor the format is cut off", async () => {
  await using tab = await open(link(`2\n${endless}1 5 1 1 0 0\n1 1\n1 6\n`), phone);
  await tab.see("#problems", /^1 error, \d+ warnings$/);
  assert.equal(await tab.page.evaluate(() => document.documentElement.scrollWidth), 390);
  await tab.click("Rules and format");
  assert.equal(await tab.find("#about > pre").evaluate((pre) => pre.scrollWidth - pre.clientWidth), 0);
});

test("completion starts a level, and the lens of a faulty one goes to its error", async () => {
  await using tab = await open();
  await tab.click("New");
  await tab.see("#start", "Start a level");
  await tab.focusText();
  await tab.press("Control+Space");
  await tab.see(".suggest-widget .monaco-list-row.focused", /case/i);
  await tab.press("Tab");
  await tab.seeLens(/^\d+ steps?$/);
  await tab.click("Examples", "mistakes.snake");
  await tab.seeLens(/^Fix 3 errors/);
  await tab.find(".codelens-decoration a").click();
  await tab.see(".active-line-number", "7");
});

test("the lens follows the tail rule, even if the board takes the focus at once", async () => {
  await using tab = await open(link(example("tail-rule.snake")));
  await tab.seeLens(/^No solution/);
  await tab.find("#tail").selectOption("frees");
  await tab.seeLens("3 steps");
  await tab.focusText();
  await tab.find("#tail").evaluate((tail: HTMLSelectElement) => {
    tail.value = "blocks";
    tail.dispatchEvent(new Event("change"));
    setTimeout(() => tail.focus(), 100);
  });
  await tab.seeLens(/^No solution/);
});

test("the text follows the board to another case, and a reload keeps the game on it", async () => {
  await using tab = await open(link(`21\n${corridor.repeat(20)}${small}`));
  await tab.click("All cases");
  await tab.find(".tile").last().click();
  await tab.see(".view-line", /H: ?3 W: ?4/);
  await tab.click("Play");
  await tab.press("ArrowUp", "ArrowRight");
  await tab.see("#answer", "Step 2");
  await tab.reload();
  await tab.see("#answer", "Step 2");
  await tab.see("#case", "Case 21 of 21");
});

test("the board has its maps, its menu and play", async () => {
  await using tab = await open(link(`1\n${corridor}`));
  await tab.see("#answer", "4 steps");
  await tab.click("Transform…", "Rotate clockwise");
  await tab.see(".view-line", /H: ?5 W: ?1/);
  await tab.click("What if");
  await tab.see("#best", /./);
  await tab.click("Play");
  await tab.see("#answer", "Step 0");
  await tab.find("#grid").focus();
  await tab.paste("DDDD");
  await tab.see("#answer", "Finished");
  assert.equal(await tab.text(), "1\n5 1 1 1 0 0\n1 1\n5 1\n");
});

test("an idle relation is faded, hovers give the facts, and an action removes what is idle", async () => {
  await using tab = await open(link("1\n2 5 1 2 1 1\n1 1\n1 3\n1 5\n1 2\n2 1\n"));
  await tab.see(".squiggly-inline-unnecessary", /1.*2/);
  await tab.see("#problems", "No problems");
  await tab.seeLens(/steps/); // it moves the lines when it comes
  await tab.find(".view-line", /H: ?2/).click();
  await tab.press("Home", "Control+k", "Control+i");
  await tab.see(".monaco-hover", /1 (shortest )?route/);
  await tab.press("Escape");
  await tab.find(".view-line", /unlocks/).click();
  await tab.act(/^Remove the idle/);
  await tab.see("#toast-text", /removed the key of bean 2 and removed 1 wall/);
  assert.equal(await tab.text(), "1\n2 5 1 2 0 0\n1 1\n1 3\n1 5\n");
});

test("an action makes a puzzle as one undo, and a long one shows its progress and can be stopped", async () => {
  const dull = "1\n5 5 4 3 0 0\n1 4\n1 3\n1 2\n1 1\n3 3\n5 1\n5 5\n";
  await using tab = await open(link(dull));
  const makePuzzle = async () => {
    await tab.seeAnswer(/steps$/);
    await tab.find(".view-line", /H:/).click();
    await tab.act(/^Make a puzzle/);
  };
  await makePuzzle();
  await tab.see("#toast-text", /./);
  assert.equal((JSON.parse(native(["review", "--json"], await tab.text())) as [{ tight: boolean }])[0].tight, true);
  await tab.click("Undo");
  assert.equal(await tab.text(), dull);

  const large = native(["gen", "--height", "20", "--width", "20", "--beans", "7"]);
  await tab.choose("large.in", large);
  await tab.see(".view-line", /H: ?20/);
  await makePuzzle();
  await tab.see("#search", /puzzle/);
  await tab.click("Stop");
  await tab.see("#progress", "");
  assert.equal(await tab.text(), large);
});

test("an edit is checked during a long search, which can be stopped and is no answer", async () => {
  await using tab = await open(link(`2\n${endless}${corridor}`));
  await tab.see("#search", /^Solving case 1/);
  await tab.typeAtEnd("x");
  await tab.see("#problems", /^1 error/);
  await tab.press("Backspace");
  await tab.find("#stop").evaluate((stop: HTMLElement) => stop.click()); // on a slow machine it has given up by now
  await tab.see("#problems", /^(?!1 error)/);
  await tab.click("Download", "Its answers");
  await tab.see("#toast-text", /^The search gave up on case 1\./);
});

test("a worker that fails, or closes with no word, is replaced and the text is intact", async () => {
  await using tab = await open(link(example("tail-rule.snake"), "&tail=frees"));
  await tab.seeAnswer("3 steps");
  for (const end of [() => reportError(new Error("out of memory")), () => close()]) {
    await eventually(async () => {
      for (const worker of tab.page.workers()) {
        if (!(await worker.evaluate(() => self.name === "server-worker"))) continue;
        await worker.evaluate(end).catch(() => undefined); // it may be gone before it replies
        return;
      }
      assert.fail("no worker");
    });
    await tab.see("#toast-text", /was started again/);
    await tab.typeAtEnd("");
    await tab.press("ArrowLeft", "9");
    await tab.see("#toast-text", "");
    await tab.see("#problems", "1 error");
    await tab.seeAnswer("Fix 1 error to solve");
    await tab.press("Control+z");
    await tab.seeAnswer("3 steps");
  }
  assert.equal(await tab.text(), example("tail-rule.snake"));
});

function failFourWorkers(): void {
  let failures = 4;
  self.Worker = class extends Worker {
    constructor(url: string | URL, options?: WorkerOptions) {
      const fails = options?.name === "server-worker" && failures-- > 0;
      super(fails ? URL.createObjectURL(new Blob(["throw new Error('no memory')"])) : url, options);
    }
  };
}

test("a link waits in the address for a server that fails to start", async () => {
  await using tab = await open("about:blank", { prepare: failFourWorkers });
  await tab.page.goto(link(`1\n${corridor}`));
  await tab.see("#toast-text", /^The server keeps stopping/);
  assert.equal(tab.page.url(), link(`1\n${corridor}`));
  await tab.click("Try again");
  await tab.seeAnswer("4 steps");
});

test("a worker that keeps failing is left stopped, and the offer to try again outlasts an edit", async () => {
  await using tab = await open(undefined, { prepare: failFourWorkers });
  await tab.see("#toast-text", /^The server keeps stopping \(.*no memory\)/);
  await tab.typeAtEnd("\n");
  await tab.click("Try again");
  await tab.seeAnswer("21 steps");
  assert.equal(await tab.text(), `${sample}\n`);
});

test("a worker that never starts is replaced after a minute", async () => {
  const prepare = () => {
    let failures = 1;
    self.Worker = class extends Worker {
      constructor(url: string | URL, options?: WorkerOptions) {
        const fails = options?.name === "server-worker" && failures-- > 0;
        super(fails ? URL.createObjectURL(new Blob([])) : url, options);
      }
    };
  };
  await using tab = await open("about:blank", { prepare });
  await tab.page.clock.install();
  await tab.goto(pageUrl);
  await tab.page.clock.runFor(61_000);
  await tab.see("#toast-text", /was started again/);
  await tab.seeAnswer("21 steps");
});

test("a browser that lacks something is told what", async () => {
  await using tab = await open("about:blank", { prepare: () => void Reflect.deleteProperty(self, "WebAssembly") });
  await tab.page.goto(pageUrl);
  await tab.see("#starting", /cannot start\. This browser lacks WebAssembly\./);
});
