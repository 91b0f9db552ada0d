import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { after, test } from "node:test";
import { corridor, example, sample, small } from "../../board/test/common";
import { closeBrowser, corpus, link, native, open, pageUrl } from "./tab";

after(closeBrowser);

const inputs = (...folders: string[]) =>
  folders.flatMap((folder) => {
    const names = readdirSync(join(corpus, folder)).filter((name) => name.endsWith(".in"));
    assert.ok(names.length > 0, folder);
    return names.map((name) => join(corpus, folder, name));
  });

test("the answers on the corpus are the native ones, under both tail rules", async () => {
  const plain = inputs("rules", "random", "speed", "hunted").map((file) => readFileSync(file, "utf8"));
  const count = plain.reduce((sum, text) => sum + parseInt(text), 0);
  const all = `${count}\n${plain.map((text) => text.replace(/^\d+\n/, "")).join("")}`;
  await using tab = await open();
  await tab.choose("all.in", all);
  await tab.see("#case", `Case 1 of ${count}`);
  for (const tail of ["blocks", "frees"]) {
    await tab.find("#tail").selectOption(tail);
    const { name, text } = await tab.download("Download", "Its answers");
    assert.deepEqual([name, text], ["all.ans", native(["solve", "--tail", tail], all)]);
  }
  assert.equal((await tab.download("Download", "Its picture (SVG)")).text, native(["draw", "--svg"], all));
});

test("it opens what the command line reads: messy files, faulty files and pictures", async () => {
  await using tab = await open();
  for (const file of inputs("messy", "broken")) {
    await tab.click("New"); // or the last file's answer would pass for this one's
    await tab.see("#start", "Start a level");
    await tab.choose(basename(file), readFileSync(file));
    await tab.see("#name", basename(file));
    if (file.includes("messy")) await tab.see("#answer", "21 steps");
  }
  await tab.click("Download", "Its answers");
  await tab.see("#toast-text", /^Fix the errors first\. Line \d+: /);
  await tab.choose("rooms.txt", example("four-rooms.txt"));
  await tab.see("#toast-text", /^rooms\.txt was converted from a text picture\./);
  assert.equal(await tab.text(), native(["import"], example("four-rooms.txt")));
});

test("a UTF-16 file says that it was converted, and a pasted picture converts from the cursor", async () => {
  await using tab = await open();
  await tab.choose("wide.in", Buffer.from(`\ufeff1\n${corridor}`, "utf16le"));
  await tab.see("#toast-text", "wide.in was converted from UTF-16.");
  assert.equal(await tab.text(), `1\n${corridor}`);
  await tab.click("New");
  await tab.paste(example("four-rooms.txt"));
  await tab.see("#problems", "1 error");
  await tab.press("ArrowUp");
  await tab.act(/^Convert the picture/);
  await tab.seeLens("41 steps");
});

test("messages name the open file, and Format repeats its reason", async () => {
  await using tab = await open();
  for (const name of ["Week 1.in", "Ёж #2 (100%).in"]) {
    await tab.choose(name, `2\n${corridor}1 5 1 1 0 0\n1 1\n1 x\n`);
    await tab.see("#name", name);
    await tab.seeLens(/^4 steps\|Fix/);
    for (let click = 0; click < 2; click++) {
      await tab.click("Format");
      await tab.see("#toast-text", / is not formatted: /);
      assert.equal((await tab.find("#toast-text").innerText()).split(" is not")[0], name);
      await tab.click("Dismiss");
    }
  }
});

test("drafts are told apart by size and answer, and deleted one at a time", async () => {
  // As the first release stored it.
  const prepare = () => {
    const draft = { text: "1\n1 2 1 1 0 0\n1 1\n1 2\n", tail: "frees", case: 1, id: "1-2", name: "old.in", time: 1e12 };
    localStorage.setItem("snakels.draft.1-2", JSON.stringify(draft));
  };
  await using tab = await open(undefined, { prepare });
  await tab.see("#answer", "1 step");
  await tab.goto(link(`1\n${corridor}`));
  await tab.see("#answer", "4 steps");
  await tab.clickCell(1, 3);
  await tab.see("#answer", /^No solution/);
  await tab.goto(link(`2\n${corridor}${small}`, "&case=2"));
  await tab.see("#answer", "3 steps");
  const listed = async () => {
    await tab.click("Drafts");
    const titles = await tab.find("#menu button", /:\d\d/).allInnerTexts();
    return titles.map((title) => title.replace(/, \w{3} \d+, \d{4}.*/, ""));
  };
  await tab.click("New");
  const all = [
    "link.snake, case 2 of 2, 3×4, 3 steps",
    "link.snake, 1×5, No solution (-1)",
    "old.in, 1×2, 1 step, tail frees",
  ];
  assert.deepEqual(await listed(), all);
  await tab.click(/^Delete link\.snake, 1×5/, "Delete");
  assert.deepEqual(await listed(), [all[0], all[2]]);
});

test("a file can be dropped, or pasted outside the text, and there is a way back", async () => {
  await using tab = await open();
  await tab.seeLens("21 steps");
  await tab.paste(`1\n${corridor}`);
  await tab.seeLens("4 steps");
  const dataTransfer = await tab.page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "<b>dropped.in"));
    return transfer;
  }, `1\n${small}`);
  await tab.find(".view-lines").dispatchEvent("drop", { dataTransfer });
  await tab.seeLens("3 steps");
  await tab.see("#name", "<b>dropped.in");
  await tab.click("Go back");
  await tab.seeLens("4 steps");
});

test("bad files and links get a message, and the draft is kept", async () => {
  await using tab = await open(link(`1\n${corridor}`));
  const files: [string, string | Buffer, RegExp][] = [
    ["main.cpp", "int main() { return 0; }\n", /^main\.cpp was not opened as a level: ./],
    ["1.ans", "21\n", /^1\.ans was not opened as a level/],
    ["empty.in", "", /^empty\.in was not opened as a level/],
    ["a.png", Buffer.from("89504e470d0a1a0a0000000d", "hex"), /^a\.png was not opened as a level/],
    ["tall.in", "1\n200 200 1 1 0 0\n1 1\n2 2\n", /^tall\.in was not opened as a level: H, the height, is 200/],
    ["big.in", "1 ".repeat(600_000), /^big\.in is larger than this page's limit, 1 MiB/],
    ["other.html", "<p>1</p>", /no saved game/],
    ["cut.html", '<script id="game">{"version":1,"ti', /damaged/],
    ["later.html", '<script id="game">{"version":2}</script>', /newer snakels/],
  ];
  for (const [name, content, message] of files) {
    await tab.choose(name, content);
    await tab.see("#toast-text", message);
  }
  await tab.focusText();
  await tab.paste("1 ".repeat(600_000));
  await tab.see("#toast-text", /^pasted\.snake is larger/);
  const links: [string, RegExp][] = [
    ["#text=1%0A3%2", /broken % escape/],
    ["#text=", /no level after #text=/],
    ["#txet=1", /cut short or changed/],
    ["#text=1&tail=maybe", /tail rule/],
    ["#text=1&case=0", /its case/],
    [`#text=${"1".repeat(1_100_000)}`, /longer than the limit/],
  ];
  for (const [hash, message] of links) {
    await tab.page.goto(pageUrl + hash);
    await tab.see("#toast-text", message);
  }
  await tab.reload();
  await tab.seeLens("4 steps");
  await tab.choose("note.txt", "</script><b>hello");
  await tab.click("Open it anyway");
  assert.equal(await tab.text(), "</script><b>hello");
});

test("a link that holds no level gets the message of such a file, and the draft is kept", async () => {
  const code = "int main() { return 0; }\n";
  await using first = await open(link(`1\n${corridor}`));
  await first.choose("link.snake", code);
  await first.see("#toast-text", /^link\.snake was not opened as a level: ./);
  const message = (await first.find("#toast-text").innerText()).replace("link.snake", "This link");
  await first.click("Dismiss");
  await first.goto(link(code));
  await first.see("#toast-text", message);
  assert.equal(await first.text(), `1\n${corridor}`);

  const second = await first.beside(link(code));
  await second.see("#toast-text", message);
  await second.seeAnswer("4 steps");
  await second.click("Open it anyway");
  assert.equal(await second.text(), code);
});

test("a reload keeps the draft, a link does not destroy it, and two tabs keep their own", async () => {
  const mine = `1\n${corridor}`;
  await using first = await open(link(mine));
  await first.typeAtEnd("1");
  await first.reload();
  assert.equal(await first.text(), `${mine}1`);

  const second = await first.beside();
  assert.equal(await second.text(), `${mine}1`);
  await second.typeAtEnd("2");
  await first.seeStored(`${mine}1`, `${mine}12`);
  await first.page.bringToFront();
  await first.typeAtEnd("3");
  await second.seeStored(`${mine}13`, `${mine}12`);
  await Promise.all([first.reload(), second.reload()]);
  assert.deepEqual([await first.text(), await second.text()], [`${mine}13`, `${mine}12`]);
  await Promise.all([first.page.close(), second.page.close()]);

  const third = await first.beside(link(`1\n${small}`));
  await third.seeLens("3 steps");
  const drafts = new Set<string>();
  for (let i = 0; i < 3; i++) {
    await third.click("Drafts");
    await third.find("#menu button:not([aria-label])").nth(1).click(); // the oldest
    drafts.add(await third.text());
  }
  assert.deepEqual(drafts, new Set([`${mine}12`, `${mine}13`, `1\n${small}`]));
  await third.click("Drafts", "Delete these drafts…", "Delete", "Drafts");
  await third.see("#toast-text", /no other draft/);
});

test("a tab's text is not lost when another tab writes over their draft", async () => {
  await using first = await open(link(`1\n${corridor}`));
  await first.seeLens("4 steps");
  const second = await first.beside();
  await second.seeLens("4 steps");
  await second.focusText();
  await second.press("Control+a");
  await second.paste(`1\n${small}`);
  await second.seeLens("3 steps");
  await second.seeStored(`1\n${corridor}`, `1\n${small}`);
  await first.page.close();
  await second.click("Drafts", /^link\.snake, /);
  await second.seeLens("4 steps");
});

test("with storage refused it says so, and still has the way back", async () => {
  const prepare = () => {
    const get = () => {
      throw new DOMException("denied", "SecurityError");
    };
    Object.defineProperties(self, { localStorage: { get }, sessionStorage: { get } });
  };
  await using tab = await open(undefined, { prepare });
  await tab.see("#unstored", /storage is full or turned off/);
  await tab.typeAtEnd("7");
  await tab.click("Examples", "four-rooms.snake");
  await tab.seeLens("41 steps");
  await tab.click("Drafts", /^sample\.snake, /);
  assert.equal(await tab.text(), `${sample}7`);
});
