import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { corridor, eventually, example, small } from "../../board/test/common";
import { closeBrowser, link, open, pageFile, pageUrl, phone, scratch } from "./tab";

after(closeBrowser);

// The stored formats. Never change these two: users hold links and games like them.
const pinnedLink =
  "#text=2%0A1%205%201%201%200%200%0A1%201%0A1%205%0A2%203%204%201%200%200%0A1%201%0A1%202%0A2%202%0A2%201%0A2%203%0A&tail=frees&case=2";
const pinnedGame = String.raw`<script id="game" type="application/json">{"version":1,"id":"1-2","title":"A \u003c/script> game","tail":"frees","text":"1\n2 3 4 1 0 0\n1 1\n1 2\n2 2\n2 1\n2 3\n"}</script>`;

const walledOff = "1 3 1 1 0 1\n1 1\n1 3\n1 2\n";
const levels = `3\n${corridor}${walledOff}${small}`;

test("a link opens its text, tail rule and case, and Copy link makes the same one", async () => {
  await using tab = await open(pageUrl + pinnedLink);
  await tab.see("#case", "Case 2 of 2");
  await tab.seeLens("4 steps|3 steps");
  await tab.click("Copy link");
  await tab.see("#toast", /Link copied\. It works only where this page is.*Save as a game/);
  assert.equal(await tab.page.evaluate(() => navigator.clipboard.readText()), pageUrl + pinnedLink);

  await tab.page.goto(link("1\r\n+1 &é#%\r\n"));
  await tab.click("Open it anyway");
  await tab.see("#problems", /error/);
  assert.equal(await tab.text(), "1\r\n+1 &é#%\r\n");
  await tab.page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await tab.click("Copy link");
  assert.equal(await tab.find("#toast input").inputValue(), link("1\r\n+1 &é#%\r\n", "&tail=blocks&case=1"));
});

test("a link whose case is past the end says so, and opens the last", async () => {
  await using tab = await open(link(levels, "&case=4"));
  await tab.see("#toast-text", "There is no case 4, so case 3, the last, is shown.");
  await tab.see("#case", "Case 3 of 3");
  await tab.goto(link(`1\n${corridor}`, "&case=2"));
  await tab.see("#toast-text", /^There is no case 2, so case 1, the last, is shown\. Opened link\.snake\./);
  await tab.click("Go back");
  await tab.see("#case", "Case 3 of 3");
});

test("a link to the last case of a long file has that case's lines in view", async () => {
  await using tab = await open(link(`11\n${corridor.repeat(10)}${small}`, "&case=11"));
  await tab.seeLens(/4 steps\|3 steps$/);
  await eventually(async () => {
    const [line, text] = [await tab.find(".view-line", /^2.4/).boundingBox(), await tab.find("#text").boundingBox()];
    assert.ok(line && text && line.y + line.height <= text.y + text.height);
  });
});

test("from a static host, a link needs no warning", async () => {
  await using tab = await open("about:blank");
  const hosted = "https://snakels.test/snakels.html";
  await tab.page.route(hosted, (route) => route.fulfill({ path: pageFile }));
  await tab.goto(hosted + pinnedLink);
  await tab.see("#case", "Case 2 of 2");
  await tab.click("Copy link");
  await tab.see("#toast-text", "Link copied.");
  assert.equal(await tab.page.evaluate(() => navigator.clipboard.readText()), hosted + pinnedLink);
  assert.deepEqual(tab.faults.splice(0), [hosted]);
});

test("a stored game plays, and opens in the editor as a file", async () => {
  const file = join(scratch, "pinned.html");
  writeFileSync(file, readFileSync(pageFile, "utf8").replace(/<script id="game".*?<\/script>/, pinnedGame));
  await using tab = await open(pathToFileURL(file).href);
  await tab.see("#title", "A </script> game");
  await tab.see("#rules", /may follow its tail/);
  await tab.see("#answer", "Step 0");
  await tab.press("ArrowDown", "ArrowRight", "ArrowRight");
  await tab.see("#standing", /won in 3 steps, the best possible/);

  await tab.goto(pageUrl);
  await tab.choose("pinned.html", pinnedGame);
  await tab.seeLens("3 steps");
  assert.equal(await tab.text(), example("tail-rule.snake"));
});

test("save a game, win it by keys and by touch, and go back to the editor", async () => {
  const title = `</title></script><!--<script><img src=x> "$&" é`;
  await using tab = await open(link(levels));
  const { url } = await tab.saveGame(title);
  await tab.goto(url);
  await tab.see("#title", title);
  assert.equal(await tab.page.title(), title);
  await tab.see("#levels button", "1|2 ×|3");
  await tab.see("#answer", "Step 0");
  assert.equal(await tab.find(".arrowhead, .monaco-editor").count(), 0);
  await tab.see("#standing", "Level 1: not yet won.");
  await tab.find("#rules").click();
  await tab.press("ArrowRight", "ArrowRight", "Backspace", "ArrowLeft");
  await tab.press("ArrowRight", "ArrowRight", "ArrowRight", "ArrowRight");
  await tab.see("#standing", "Level 1: won in 6 steps; the best is 4.");
  await tab.press("Enter");
  await tab.see("#standing", "Level 3: not yet won.");
  await tab.click("Hint");
  await tab.see("#message", /3 steps left/);
  await tab.reload();
  await tab.see("#levels button", "1 ✓|2 ×|3");
  await tab.see("#standing", "Level 3: not yet won.");
  await tab.click(/^Level 2/);
  await tab.see("#standing", "Level 2: it has no solution.");

  await tab.page.getByRole("link", { name: "Open in the editor" }).click();
  await tab.seeLens(/^4 steps\|No solution.*\|3 steps$/);
  const again = await tab.saveGame("Again");

  await using touch = await open(again.url, phone);
  await touch.see("#title", "Again");
  await touch.see("#levels button", "1|2 ×|3"); // the next level depends on every answer
  await touch.see("#answer", "Step 0");
  assert.equal(await touch.page.evaluate(() => document.documentElement.scrollWidth), 390);
  for (let step = 1; step <= 4; step++) {
    await touch.swipe(1, 0);
    await touch.see("#answer", step < 4 ? `Step ${step}` : "Finished");
  }
  await touch.find("#next-level").tap();
  await touch.see("#standing", /^Level 3/);
  for (const id of ["#up", "#restart", "#right", "#right", "#right"]) await touch.find(id).tap();
  await touch.see("#levels button", "1 ★|2 ×|3 ★");
  await touch.see("#standing", /That was the last one/);
});

test("a game comes back on the level that was left, and its list keeps the focus", async () => {
  await using tab = await open(link(levels));
  await tab.goto((await tab.saveGame("Three")).url);
  await tab.click(/^Level 3/);
  await tab.see("#standing", "Level 3: not yet won.");
  await tab.reload();
  await tab.see("#standing", "Level 3: not yet won.");
  await tab.see("#case", "Level 3 of 3");

  await tab.find("#levels button").first().focus();
  await tab.find("#previous").dispatchEvent("click");
  await tab.see("#standing", "Level 2: it has no solution.");
  await tab.see("#levels button:focus", "1");
});

test("a game's editor opens on the level in play, and says that the game lacks its changes", async () => {
  await using tab = await open(link(levels));
  await tab.goto((await tab.saveGame("Three")).url);
  await tab.click(/^Level 3/);
  const follow = (name: string) => tab.page.getByRole("link", { name }).click();
  const edit = async () => {
    await tab.see("#standing", "Level 3: not yet won.");
    await follow("Open in the editor");
    await tab.see("#case", "Case 3 of 3");
    await tab.see("#answer", "3 steps");
    await tab.find("#starting").waitFor({ state: "detached" });
  };
  await edit();
  await follow("Back to the game");
  await edit();
  await tab.clickCell(2, 2);
  await tab.see("#answer", "5 steps");
  await follow("Back to the game");
  await tab.see("#toast-text", /^The saved game does not have your changes/);
  await tab.click("Go to the saved game");
  await tab.see("#standing", "Level 3: not yet won.");
});

test("on a short phone the board is large, with its buttons and its message in view", async () => {
  await using tab = await open(link(example("four-rooms.snake")));
  const { url } = await tab.saveGame("Rooms");
  await using touch = await open(url, { ...phone, viewport: { width: 390, height: 664 } });
  await touch.see("#standing", "Level 1: not yet won.");
  await touch.see("#message", /^0 steps/);
  await touch.see("#answer", "Step 0");
  const box = (id: string) => touch.find(id).evaluate((element) => element.getBoundingClientRect().toJSON() as DOMRect);
  const cell = (await box("#grid")).width / 11;
  assert.ok(cell >= 22, `a cell has ${cell} px`);
  assert.ok((await box("#message")).bottom <= 664);
  assert.ok((await box("#rules")).top <= 664 - 16);
});

test("a game that was cut short on its way says that it may have been", async () => {
  const file = join(scratch, "cut.html");
  writeFileSync(file, readFileSync(pageFile).subarray(0, 3_000_000));
  await using tab = await open("about:blank");
  await tab.page.goto(pathToFileURL(file).href);
  await tab.see("#starting", /cut short/);
});
