// The menu of transforms, which the server gives with each board.

import type { Cell, Transform } from "../protocol";
import { caseOf } from "./cells";
import { ask } from "./host";
import { refuse, say } from "./status";
import { render, send, view } from "./view";

const copyOut = "Copy out as a file";

export async function chooseTransform(): Promise<void> {
  const seen = view.board;
  if (!seen) return;
  const { result: title } = await ask("pick", [...seen.transforms.map(({ title }) => title), copyOut]);
  const transform = seen.transforms.find((transform) => transform.title === title);
  if (title === copyOut) {
    refuse((await ask("copyOut", caseOf(seen))).refusal ?? "");
  } else if (transform?.atCell) {
    view.awaitingCell = transform;
    // Either would take the place of the request for a cell.
    say("");
    refuse("");
    render();
  } else if (transform) {
    applyTransform(transform);
  }
}

export function applyTransform({ kind, case: caseAfter }: Transform, cell?: Cell): void {
  view.awaitingCell = undefined;
  say("");
  render();
  void send(() => ({ kind, cells: cell && [{ row: cell.row, col: cell.col }] }), caseAfter);
}
