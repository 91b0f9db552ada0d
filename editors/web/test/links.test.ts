import assert from "node:assert/strict";
import { after, test } from "node:test";
import { gunzipSync } from "node:zlib";
import { corridor, eventually, example, small } from "../../board/test/common";
import { closeBrowser, link, native, open, packed, pageFile, pageUrl } from "./tab";

after(closeBrowser);

// The stored formats. Never change these: users hold links like them.
const pinned = {
  text: "#text=2%0A1%205%201%201%200%200%0A1%201%0A1%205%0A2%203%204%201%200%200%0A1%201%0A1%202%0A2%202%0A2%201%0A2%203%0A&tail=frees&case=2",
  edit: "#edit=H4sIAAAAAAAAA6tWKknMzFGyUkorSk0tVtJRSk4sTlWyMqrlMuIyVDBVMFQwVDBQMOAyVDAE8bmMFIwVTFDEjLiMwNgQJMcFALbi2DdQAAAA",
  play: "#play=H4sIAAAAAAAAA6tWKknMzFGyUkorSk0tVtJRSk4sTlWyMtRRKsksyUlVslIKKc9XOLxSqZbLiMtQwVTBUMFQwUDBgMtQwRDE5zJSMFYwQREz4jICY0OQHBcADfHtS2EAAAA",
};
const pinnedText = "2\n1 5 1 1 0 0\n1 1\n1 5\n2 3 4 1 0 0\n1 1\n1 2\n2 2\n2 1\n2 3\n";

const levels = `3\n${corridor}${corridor}${small}`;
const contentOf = (link: string) => gunzipSync(Buffer.from(link.replace(/.*=/, ""), "base64url")).toString();

test("a link of either form opens its text, tail rule and case, whatever a chat puts after it", async () => {
  await using tab = await open();
  const escaped = pinned.text.replaceAll("&", "&amp;");
  const endings = [".", ").", "_", "-", "%22%3E", "&amp;from=Anna"];
  for (const hash of [
    pinned.text,
    `${pinned.text}.`,
    escaped,
    pinned.edit,
    ...endings.map((end) => pinned.edit + end),
  ]) {
    await tab.click("New");
    await tab.see("#start", "Start a level");
    await tab.goto(pageUrl + hash);
    await tab.see("#case", "Case 2 of 2");
    await tab.see("#answer", "3 steps");
    await tab.see("#toast-text", "");
  }
  assert.equal(await tab.text(), pinnedText);
  await tab.click("Copy link");
  await tab.see("#toast", /Link copied\. It works only where this page is.*Save as a game/);
  assert.equal(contentOf(await tab.clipboard()), contentOf(pinned.edit));
});

test("a copied link is short and URL-safe, and gives any text back", async () => {
  const maze = native(["gen", "--style", "maze", "--height", "20", "--width", "20", "--seed", "1"]);
  await using tab = await open(link(maze));
  await tab.click("Copy link");
  await tab.see("#toast-text", /^Link copied/);
  assert.match(new URL(await tab.clipboard()).hash, /^#edit=[\w-]{400,560}$/);

  const odd = "1\r\n+1 &é#%\r\n";
  await tab.goto(link(odd));
  await tab.click("Open it anyway");
  await tab.page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await tab.click("Copy link");
  const copied = await tab.find("#toast input").inputValue();
  await tab.click("New");
  await tab.goto(copied);
  await tab.click("Open it anyway");
  assert.equal(await tab.text(), odd);
});

test("a link that is cut anywhere, or changed, says so and opens nothing", async () => {
  await using tab = await open(link(`1\n${corridor}`));
  const { edit } = pinned;
  const cuts = Array.from({ length: edit.length - 2 }, (_, i) => edit.slice(0, i + 2));
  const changes = [30, 60, 90, edit.length - 8].map(
    (i) => `${edit.slice(0, i)}${edit[i] === "x" ? "y" : "x"}${edit.slice(i + 1)}`,
  );
  const messages = await tab.page.evaluate(
    async (hashes) => {
      const [toast, messages] = [document.querySelector("#toast-text") as Element, new Set<string>()];
      for (const hash of hashes) {
        location.hash = hash;
        await new Promise((said) => new MutationObserver(said).observe(toast, { childList: true }));
        messages.add(toast.textContent);
      }
      return [...messages];
    },
    [...cuts, ...changes],
  );
  assert.deepEqual(messages, ["This link cannot be opened: it was cut short or changed on its way."]);
  await tab.goto(packed("edit", "1 ".repeat(20_000_000)));
  await tab.see("#toast-text", /longer than the limit/);
  assert.equal(await tab.text(), `1\n${corridor}`);

  await tab.page.goto(pageUrl + pinned.play.slice(0, -4));
  await tab.see("#starting", /This link cannot be opened: it was cut short/);
});

test("a plain link with nothing after its text opens, and says that it may have been cut", async () => {
  await using tab = await open(link(`1\n${corridor}`, "&ta"));
  await tab.see("#toast-text", "This link names no tail rule, so it may have been cut short.");
  await tab.see("#answer", "4 steps");
});

test("a link opens in play, keeps its own wins, and leads to the editor and back", async () => {
  await using tab = await open(pageUrl + pinned.play);
  await tab.see("#title", "Two é");
  await tab.see("#levels button", "1|2");
  await tab.see("#message", /^0 steps/);
  await tab.paste("RRRR");
  await tab.see("#levels button", "1 ★|2");
  await tab.page.goto(packed("play", levels, { case: 3 }));
  await tab.see("#standing", "Level 3: not yet won.");
  await tab.see("#levels button", "1|2|3");
  await tab.page.goto(`${pageUrl}${pinned.play}.`);
  await tab.see("#standing", "Level 2: not yet won.");
  await tab.see("#levels button", "1 ★|2");

  await tab.page.getByRole("link", { name: "Open in the editor" }).click();
  await tab.see("#name", "Two é.snake");
  await tab.see("#case", "Case 2 of 2");
  await tab.see("#answer", "3 steps");
  await tab.page.goBack();
  await tab.see("#standing", "Level 2: not yet won.");
});

test("the tail rule belongs to a draft", async () => {
  const text = example("tail-rule.snake");
  await using tab = await open(link(text, "&tail=frees"));
  await tab.see("#answer", "3 steps");
  await tab.choose("link.snake", text);
  await tab.see("#answer", /^No solution/);
  assert.equal((await tab.download("Download", "Its answers")).text, "-1\n");
  await tab.click("Examples", "sample.snake");
  await tab.goto(packed("edit", pinnedText, { tail: "frees", case: 2 }));
  await tab.see("#case", "Case 2 of 2");
  await tab.choose("link.snake", pinnedText);
  await tab.seeLens(/^4 steps\|No solution/);
  await tab.click("Go back");
  await tab.seeLens("4 steps|3 steps");
  await tab.click("Transform…", "Copy out as a file");
  await tab.see("#name", "case-2.snake");
  await tab.seeAnswer("3 steps");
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

test("from a static host, a link to edit or to play needs no warning", async () => {
  await using tab = await open("about:blank");
  const hosted = "https://snakels.test/snakels.html";
  await tab.page.route(hosted, (route) => route.fulfill({ path: pageFile }));
  await tab.goto(hosted + pinned.text);
  await tab.see("#case", "Case 2 of 2");
  await tab.click("Copy link");
  await tab.see("#toast-text", "Link copied.");
  assert.ok((await tab.clipboard()).startsWith(`${hosted}#edit=`));
  await tab.click("Dismiss", "Save as a game");
  await tab.find("#game-title").fill("Two é");
  await tab.click("Copy a link to play");
  await tab.see("#toast-text", "Link copied.");
  const copied = await tab.clipboard();
  assert.ok(copied.startsWith(`${hosted}#play=`));
  assert.equal(contentOf(copied), contentOf(pinned.play));
  assert.deepEqual(tab.faults.splice(0), [hosted]);
});
