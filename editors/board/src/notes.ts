// The words under the board: the reason for -1, the problems, and the beans in the order that they are eaten.

import { html, svg } from "./dom";
import type { Bean, Board, Moment, Range } from "./protocol";
import { drawBean } from "./shapes";

export function listProblems({ answer, header, problems }: Board, reveal: (range: Range) => void): HTMLElement[] {
  const note = (className: string, sign: string, text: string, range: Range) => {
    const button = html("button", "", text);
    button.addEventListener("click", () => reveal(range));
    return html("li", `problem ${className}`, html("span", "sign", sign), button);
  };
  return [
    ...(answer.reason ? [note("blame", "?", answer.reason, header)] : []),
    ...problems.map(({ severity, message, range }) =>
      note(severity, severity === "error" ? "×" : "!", `Line ${range.start.line + 1}: ${message}`, range),
    ),
  ];
}

export function listBeans(board: Board, { eaten, locked }: Moment): HTMLElement[] {
  const entry = (bean: Bean) => {
    const facts = [];
    if (bean.key) facts.push(`${locked.includes(bean.number) ? "locked" : "unlocked"} by ${bean.key}`);
    if (bean.eatenAt) facts.push(`step ${bean.eatenAt}`);
    const icon = svg("svg", { viewBox: "-14 -19 34 34", width: 22 }, drawBean(board, bean, locked));
    return html("li", eaten.includes(bean.number) ? "chip eaten" : "chip", icon, facts.join(", "));
  };
  return board.beans
    .filter((bean) => bean.key ?? bean.eatenAt)
    .sort((a, b) => (a.eatenAt ?? 0) - (b.eatenAt ?? 0))
    .map(entry);
}
