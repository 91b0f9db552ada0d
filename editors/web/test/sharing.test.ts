import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { corridor, eventually, example, small } from "../../board/test/common";
import { closeBrowser, link, native, open, packed, pageFile, pageUrl, phone, scratch } from "./tab";

after(closeBrowser);

// A stored format. Never change it: users hold games like this.
const pinnedGame = String.raw`<script id="game" type="application/json">{"version":1,"id":"1-2","title":"A \u003c/script> game","tail":"frees","text":"1\n2 3 4 1 0 0\n1 1\n1 2\n2 2\n2 1\n2 3\n"}</script>`;

const walledOff = "1 3 1 1 0 1\n1 1\n1 3\n1 2\n";
const levels = `3\n${corridor}${walledOff}${small}`;

test("a stored game plays, and opens in the editor as a file", async () => {
  const file = join(scratch, "pinned.html");
  writeFileSync(file, readFileSync(pageFile, "utf8").replace(/<script id="game".*?<\/script>/, pinnedGame));
  await using tab = await open(pathToFileURL(file).href);
  await tab.see("#title", "A </script> game");
  await tab.click("Rules");
  await tab.see("#rules", /may follow its tail/);
  await tab.click("Rules");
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
  await tab.find("#title").click();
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

for (const viewport of [
  { width: 390, height: 664 },
  { width: 750, height: 340 },
]) {
  test(`at ${viewport.width}×${viewport.height} the largest level is in view with every control, and is won by touch`, async () => {
    const maze = native(["gen", "--style", "maze", "--height", "20", "--width", "20", "--beans", "1"]);
    const text = `12\n${maze.replace(/^1\n/, "")}${corridor.repeat(11)}`;
    await using tab = await open(packed("play", text, { title: "A long title ".repeat(7) }), { ...phone, viewport });
    await tab.see("#message", /^0 steps/);
    const [{ route }] = JSON.parse(native(["solve", "--json"], maze)) as [{ route: string }];
    const pad: Record<string, string> = { U: "#up", D: "#down", L: "#left", R: "#right" };
    for (const letter of route) await tab.find(pad[letter] ?? "").tap();
    await tab.see("#standing", /the best possible/);
    const targets = ["#up", "#restart", "#to-editor", "[popovertarget]", "#next-level", "#levels [aria-current=true]"];
    await eventually(async () => {
      for (const id of [...targets, "#grid", "#message", "#standing"]) {
        const box = await tab.find(id).boundingBox();
        assert.ok(box && box.x >= 0 && box.x + box.width <= viewport.width, id);
        assert.ok(box.y >= 0 && box.y + box.height <= viewport.height, id);
        assert.ok(Math.min(box.width, box.height) >= (id === "#grid" ? 300 : targets.includes(id) ? 44 : 1), id);
      }
    });
    await tab.see("#rules", "");
    await tab.click("Rules");
    await tab.see("#rules", /^Eat every bean/);
  });
}

test("a better win is stored, a reload keeps the moves, and no button takes the keys", async () => {
  await using tab = await open(packed("play", levels), { viewport: { width: 800, height: 600 } });
  await tab.see("#levels button", "1|2 ×|3");
  await tab.see("#message", /^0 steps/);
  await tab.paste("RLRRRR");
  await tab.see("#standing", "Level 1: won in 6 steps; the best is 4.");
  await tab.paste("RRRR");
  await tab.see("#levels button", "1 ★|2 ×|3");
  await tab.find("#next-level").click();
  await tab.click("Rules", "Rules");
  await tab.press("ArrowUp", "ArrowRight");
  await tab.see("#answer", "Step 2");
  await tab.reload();
  await tab.see("#levels button", "1 ★|2 ×|3");
  await tab.see("#answer", "Step 2");
  await tab.click("Restart");
  await tab.see("#answer", "Step 0");
  await tab.reload();
  await tab.click("Take back");
  await tab.see("#answer", "Step 2");
});

test("a game keeps the wins and the level that the first release stored, also at #_=_", async () => {
  const file = join(scratch, "wins.html");
  const game = `<script id="game" type="application/json">${JSON.stringify({ version: 1, id: "1-2", title: "Old", tail: "blocks", text: levels })}</script>`;
  writeFileSync(file, readFileSync(pageFile, "utf8").replace(/<script id="game".*?<\/script>/, game));
  const prepare = () =>
    void Object.assign(localStorage, { "snakels.won.1-2": '{"1":6}', "snakels.level.1-2": '{"level":3}' });
  await using tab = await open(`${pathToFileURL(file).href}#_=_`, { prepare });
  await tab.see("#levels button", "1 ✓|2 ×|3");
  await tab.see("#standing", "Level 3: not yet won.");
  await tab.page.goto(`${pathToFileURL(file).href}#text=${encodeURIComponent(`1\n${small}`)}`);
  await tab.seeLens("3 steps");
});

test("a player sees none of the author's warnings", async () => {
  await using tab = await open(packed("play", "1\n1 21 1 1 0 0\n1 1\n1 3\n"));
  await tab.see("#message", /^0 steps/);
  assert.equal(await tab.find(".warning").count(), 0);
  assert.doesNotMatch(await tab.find("#play #board").innerText(), /judge/);
  await tab.page.getByRole("link", { name: "Open in the editor" }).click();
  await tab.see("#notes", /judge/);
});

test("with scripts off, a game shows its title and what to do", async () => {
  await using tab = await open(link(levels));
  const { url } = await tab.saveGame("<b>For Anna");
  await using preview = await open("about:blank", { javaScriptEnabled: false });
  await preview.page.goto(url);
  const shown = await preview.find("body").innerText();
  assert.match(shown, /^<b>For Anna\s+This needs JavaScript.*Open the file in a web browser/);
  assert.doesNotMatch(shown, /cut short/);
});

test("one click plays the puzzles, and the draft is still there afterwards", async () => {
  await using tab = await open(link(`1\n${corridor}`));
  await tab.click("Play ten puzzles");
  await tab.see("#levels button", "1|2|3|4|5|6|7|8|9|10");
  await tab.see("#answer", "Step 0");
  await tab.page.goBack();
  await tab.seeLens("4 steps");
});

test("a game that was cut short on its way says that it may have been", async () => {
  const file = join(scratch, "cut.html");
  writeFileSync(file, readFileSync(pageFile).subarray(0, 3_000_000));
  await using tab = await open("about:blank");
  await tab.page.goto(pathToFileURL(file).href);
  await tab.see("#starting", /cut short/);
});
