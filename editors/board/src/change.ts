// For hosts: where in a text the board should look after a change.

/** A replacement in the text as it was, in the form that VS Code and Monaco both report. */
export interface Change {
  rangeOffset: number;
  rangeLength: number;
  text: string;
}

/** The offset in the new text at which the last change ends. White space there may belong to the next case. */
export function endOfChanges(changes: readonly Change[]): number {
  const last = changes.reduce((a, b) => (b.rangeOffset > a.rangeOffset ? b : a));
  const others = changes.filter((change) => change !== last);
  const shift = others.reduce((sum, { text, rangeLength }) => sum + text.length - rangeLength, 0);
  return last.rangeOffset + shift + last.text.trimEnd().length;
}
