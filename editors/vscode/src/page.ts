// The webview's markup. Nothing from a level is ever put in it: the script sets all such text as text.

import { randomUUID } from "node:crypto";
import * as vscode from "vscode";

export function page(webview: vscode.Webview, extensionUri: vscode.Uri): string {
  const nonce = randomUUID();
  const asset = (path: string) => webview.asWebviewUri(vscode.Uri.joinPath(extensionUri, path)).toString();
  const icon = (path: string) => `<svg viewBox="0 0 16 16" aria-hidden="true"><path d="${path}"/></svg>`;
  const button = (id: string, label: string, key: string, ...paths: string[]) =>
    `<button id="${id}" class="icon" aria-label="${label}" title="${label} (${key})">${paths.map(icon).join("")}</button>`;
  const tool = (value: string, label: string) =>
    `<label title="${label} (${label.charAt(0)})"><input type="radio" name="tool" value="${value}">${label}</label>`;

  return `<!DOCTYPE html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta http-equiv="Content-Security-Policy"
    content="default-src 'none'; style-src ${webview.cspSource}; script-src 'nonce-${nonce}'">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <link rel="stylesheet" href="${asset("media/page.css")}">
  <link rel="stylesheet" href="${asset("media/board.css")}">
  <title>Board</title>
</head>
<body>
  <section id="empty">
    <p id="reason">Starting…</p>
    <button id="start" class="text" title="Start a level (A)" hidden>Start a level</button>
    <p class="refusal" role="alert"></p>
  </section>
  <main id="main" hidden>
    <header>
      <h1 id="answer" aria-live="polite"></h1>
      <nav aria-label="Cases">
        ${button("previous", "Previous case", "[", "M10 3l1 1-4 4 4 4-1 1-5-5z")}
        <span id="case"></span>
        ${button("next", "Next case", "]", "M6 3L5 4l4 4-4 4 1 1 5-5z")}
        ${button("add", "New case", "A", "M7.3 3h1.4v4.3H13v1.4H8.7V13H7.3V8.7H3V7.3h4.3z")}
      </nav>
    </header>

    <div id="toolbar">
      <div id="tools" class="editing" role="radiogroup" aria-label="Tool">
        ${tool("wall", "Walls")}${tool("bean", "Beans")}${tool("key", "Keys")}${tool("snake", "Snake")}
        ${tool("line", "Line")}
      </div>
      <div id="size" class="editing">
        <input id="height" type="number" min="1" max="100" required aria-label="Height" title="Height">
        ×
        <input id="width" type="number" min="1" max="100" required aria-label="Width" title="Width">
      </div>
    </div>

    <div id="modes">
      <button id="whatif" class="editing" role="switch" title="Show the answer for each change (I)">What if</button>
      <button id="fit" class="text" aria-pressed="false" title="Show the whole board (F)" hidden>Fit</button>
      <button id="transform" class="text editing" title="Rotate, mirror, rows, columns and cases (T)">Transform…</button>
      <button id="play" class="text" title="Play the level (Shift+P)">Play</button>
    </div>

    <div id="viewport" tabindex="-1">
      <div id="sheet">
        <div id="corner"></div>
        <div id="columns" aria-hidden="true"></div>
        <div id="rows" aria-hidden="true"></div>
        <svg id="grid" tabindex="0" role="application" aria-describedby="hint"
          aria-label="Board. Arrows move, Space clicks, Shift and arrows drag.">
          <g id="level"></g>
          <g id="map"></g>
          <g id="overlay"></g>
        </svg>
      </div>
    </div>

    <fieldset id="replay" aria-label="Replay">
      ${button("back", "Step back", ",", "M3 3h2v10H3zM13 3v10L6 8z")}
      ${button("run", "Replay", "P", "M4 2v12l10-6z", "M3 3h4v10H3zM9 3h4v10H9z")}
      ${button("forward", "Step forward", ".", "M11 3h2v10h-2zM3 3v10l7-5z")}
      <input id="slider" type="range" min="0" value="0" aria-label="Step">
      <span id="step"></span>
    </fieldset>

    <div id="game">
      <p id="message" role="status"></p>
      <button id="takeback" class="text" title="Take back a move (Backspace)">Take back</button>
      <button id="advise" class="text" title="Hint (?)">Hint</button>
    </div>

    <footer>
      <p id="best"></p>
      <ul id="notes"></ul>
      <p class="refusal" role="alert"></p>
      <p id="status" role="status"></p>
      <p id="hint"></p>
    </footer>
  </main>
  <script nonce="${nonce}" src="${asset("out/board.js")}"></script>
</body>
</html>`;
}
