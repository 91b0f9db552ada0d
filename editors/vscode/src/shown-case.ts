// Which case a board shows. It follows the text's cursor from when the user moves that, and keeps its case from when
// the user acts on the board or undoes something.

import type * as vscode from "vscode";

/** A text, and the number that the board's level has in it. */
interface Place {
  text: string;
  number: number;
}

export class ShownCase {
  number = 1;
  followsCursor = false;
  /** The edits that took the board to another number, both ways round, so that undo and redo do the same. */
  private readonly jumps: [from: Place, to: Place][] = [];
  private afterNextEdit?: number;
  private text: string;

  constructor(private readonly document: vscode.TextDocument) {
    this.text = document.getText();
  }

  keep(number = this.number): void {
    this.number = number;
    this.followsCursor = false;
  }

  /** Keeps a case through an edit that gives it, or the case to go on with, another number. */
  async keepThrough(edit: () => Promise<void>, before: number, after: number): Promise<void> {
    this.keep(before);
    this.afterNextEdit = after;
    await edit().finally(() => (this.afterNextEdit = undefined));
  }

  onEdit(isUndoOrRedo: boolean): void {
    const from = { text: this.text, number: this.number };
    this.text = this.document.getText();
    if (this.afterNextEdit !== undefined) {
      const to = { text: this.text, number: this.afterNextEdit };
      if (to.number !== from.number) this.jumps.push([from, to], [to, from]);
      this.keep(to.number);
    } else if (isUndoOrRedo) {
      const jump = this.jumps.find(
        ([a, b]) => a.number === from.number && a.text === from.text && b.text === this.text,
      );
      this.keep(jump?.[1].number);
    }
  }
}
