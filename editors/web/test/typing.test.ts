import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { corridor, example, small } from "../../board/test/common";
import { closeBrowser, link, open } from "./tab";

after(closeBrowser);

test("Enter is a line break while completions are shown", async () => {
  await using tab = await open();
  await tab.click("New");
  await tab.see("#start", "Start a level");
  const typeOverList = async (first: string, rest: string) => {
    await tab.press("Control+Space");
    await tab.see(".suggest-widget .monaco-list-row.focused", /./);
    await tab.page.keyboard.type(first + rest);
  };
  await typeOverList("2", "\n3 4 3 1 0 0\n2 2\n");
  await typeOverList("2 1", "\n1 1");
  assert.equal(await tab.text(), "2\n3 4 3 1 0 0\n2 2\n2 1\n1 1");
});

test("signature help closes with its line", async () => {
  await using tab = await open(link(`1\n${corridor}`));
  await tab.seeLens("4 steps");
  await tab.press("F6", "Control+a");
  await tab.page.keyboard.type("1\n3 4 3 1 0 0\n2 ");
  await tab.see(".parameter-hints-widget", /col/);
  await tab.page.keyboard.type("2\n");
  await tab.see(".parameter-hints-widget", "");
});

test("after a button or a menu, the keys go back to the text", async () => {
  await using tab = await open(link(`1\n${corridor}`));
  await tab.seeLens("4 steps");
  await tab.typeAtEnd("9");
  await tab.click("Undo");
  await tab.page.keyboard.type("2 4\n");
  const acts = [
    () => tab.click("Redo"),
    () => tab.click("Copy link", "Dismiss"),
    () => tab.click("Rules and format", "Close"),
    () => tab.download("Download", "The level"),
    () => tab.click("Examples").then(() => tab.press("Escape")),
    () => tab.find("#tail").press("ArrowDown"),
  ];
  for (const [i, act] of acts.entries()) {
    await act();
    await tab.page.keyboard.type(`${i} \n`);
  }
  assert.equal(await tab.text(), `1\n${corridor}2 4\n0 \n1 \n2 \n3 \n4 \n5 \n`);
  await tab.click("Examples", "tail-rule.snake");
  await tab.page.keyboard.type("7");
  assert.equal(await tab.text(), `7${example("tail-rule.snake")}`);
});

test("after a button or a menu, the keys go back to the board in play", async () => {
  await using tab = await open(link(`1\n${small}`));
  await tab.see("#answer", "3 steps");
  await tab.click("Play", "Format");
  await tab.press("ArrowUp");
  await tab.download("Download", "The level");
  await tab.press("ArrowRight");
  await tab.click("Save as a game", "Cancel");
  await tab.press("ArrowRight");
  await tab.find("#tail").press("ArrowDown");
  await tab.press("ArrowRight");
  await tab.see("#answer", "Step 4");
});

test("Escape and Tab leave the text, F6 goes to the board and back, and the page says so", async () => {
  await using tab = await open(link(`1\n${corridor}`));
  await tab.see("#answer", "4 steps");
  await tab.see("#ways-out", /Esc, then Tab.*F6/);
  await tab.typeAtEnd("");
  await tab.press("Escape", "Tab");
  await tab.see("footer :focus", "No problems");
  await tab.press("F6", "F6", "Shift+P");
  await tab.see("#answer", "Step 0");
  await tab.press("F6", "Tab");
  assert.match(await tab.text(), /1 5\n[ \t]+$/);
});

test("Ctrl+S on a Russian layout saves from the text", async () => {
  await using tab = await open(link(`1\n${corridor}`));
  await tab.focusText();
  const input = await tab.page.context().newCDPSession(tab.page);
  const key = { type: "rawKeyDown", modifiers: 2, key: "ы", code: "KeyS", windowsVirtualKeyCode: 83 } as const;
  const [download] = await Promise.all([tab.page.waitForEvent("download"), input.send("Input.dispatchKeyEvent", key)]);
  assert.equal(readFileSync(await download.path(), "utf8"), `1\n${corridor}`);
});
