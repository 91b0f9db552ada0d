// The words around the board: the answer, the problems, and the beans in the order that they are eaten.

import type { Bean, Board, Range } from "../protocol";
import { isEaten, isLocked } from "./cells";
import { byId, html } from "./dom";

export function showNotes(board: Board, step: number, reveal: (range: Range) => void): void {
  const { status, title } = board.answer;
  // The reason for -1 is too long for the heading, and goes below the board.
  const [heading = title, ...reason] = status === "unsolvable" ? title.split(": ") : [title];
  const answer = byId("answer", HTMLElement);
  if (answer.textContent !== heading) answer.textContent = heading;
  answer.className = status;
  byId("case", HTMLElement).textContent = `Case ${board.case} of ${board.cases}`;

  const note = (className: string, sign: string, text: string, range: Range) => {
    const button = html("button", "", text);
    button.addEventListener("click", () => reveal(range));
    return html("li", `note ${className}`, html("span", "sign", sign), button);
  };
  const beans = [...board.beans].sort((a, b) => (a.eatenAt ?? 0) - (b.eatenAt ?? 0));
  byId("notes", HTMLElement).replaceChildren(
    ...(reason.length ? [note("blame-badge", "?", reason.join(": "), board.header)] : []),
    ...board.problems.map(({ severity, message, range }) =>
      note(severity, severity === "error" ? "×" : "!", `Line ${range.start.line + 1}: ${message}`, range),
    ),
    ...beans.filter((bean) => bean.key ?? bean.eatenAt).map((bean) => beanNote(board, bean, step)),
  );
}

function beanNote(board: Board, bean: Bean, step: number): HTMLElement {
  const facts = [];
  if (bean.key) facts.push(`${isLocked(board, bean, step) ? "locked" : "unlocked"} by ${bean.key}`);
  if (bean.eatenAt) facts.push(`step ${bean.eatenAt}`);
  const className = isEaten(bean, step) ? "chip eaten" : isLocked(board, bean, step) ? "chip locked" : "chip";
  return html("li", className, html("span", "sign", String(bean.number)), facts.join(", "));
}
