// What a key press means, whatever the keyboard's layout. The page's own shortcuts use it too.

import type { Command } from "./host";

const commands: Record<string, Command | undefined> = { z: "undo", "shift+z": "redo", y: "redo", s: "save" };

const punctuation: Record<string, string | undefined> = {
  BracketLeft: "[",
  BracketRight: "]",
  Comma: ",",
  Period: ".",
};

/** The key in lower case. A letter of another script counts as the Latin key in its place. */
export function keyOf({ key, code }: KeyboardEvent): string {
  const isOtherScript = /^(?!\p{Script=Latin})[\p{Letter}\p{Mark}]$/u.test(key);
  return (isOtherScript ? (punctuation[code] ?? code.replace("Key", "")) : key).toLowerCase();
}

/** What the key does with Ctrl or Cmd. */
export function commandOf(event: KeyboardEvent): Command | undefined {
  if (event.altKey || !(event.ctrlKey || event.metaKey)) return undefined;
  return commands[(event.shiftKey ? "shift+" : "") + keyOf(event)];
}

/** Whether the key is no shortcut. Many layouts type punctuation with Option, or AltGr, which may come as Ctrl+Alt. */
export function isPlain({ key, altKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
  return !metaKey && (altKey ? /^\p{Punctuation}$/u.test(key) : !ctrlKey);
}
