// The webview's markup. Nothing from a level is ever put in it: the script sets all such text as text.

import { randomUUID } from "node:crypto";
import * as vscode from "vscode";

export function page(webview: vscode.Webview, extensionUri: vscode.Uri): string {
  const nonce = randomUUID();
  const asset = (path: string) => webview.asWebviewUri(vscode.Uri.joinPath(extensionUri, path)).toString();
  const icon = (path: string) => `<svg viewBox="0 0 16 16" aria-hidden="true"><path d="${path}"/></svg>`;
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
  <p id="empty">Starting…</p>
  <main id="main" hidden>
    <header>
      <h1 id="answer" aria-live="polite"></h1>
      <span id="case"></span>
    </header>

    <div id="toolbar">
      <div id="tools" role="radiogroup" aria-label="Tool">
        ${tool("wall", "Walls")}${tool("bean", "Beans")}${tool("key", "Keys")}${tool("snake", "Snake")}
        ${tool("line", "Line")}
      </div>
      <button id="fit" aria-pressed="false" title="Show the whole board (F)" hidden>Fit</button>
      <div id="size">
        <input id="height" type="number" min="1" max="100" required aria-label="Height" title="Height">
        ×
        <input id="width" type="number" min="1" max="100" required aria-label="Width" title="Width">
      </div>
    </div>

    <div id="viewport" tabindex="-1">
      <div id="sheet">
        <div id="corner"></div>
        <div id="columns" aria-hidden="true"></div>
        <div id="rows" aria-hidden="true"></div>
        <svg id="grid" tabindex="0" role="application" aria-label="Board" aria-describedby="hint">
          <g id="level"></g>
          <g id="overlay"></g>
        </svg>
      </div>
    </div>

    <fieldset id="replay" aria-label="Replay">
      <button id="back" aria-label="Step back" title="Step back (,)">${icon("M3 3h2v10H3zM13 3v10L6 8z")}</button>
      <button id="play" aria-label="Play" title="Play or pause (P)">
        ${icon("M4 2v12l10-6z")}${icon("M3 3h4v10H3zM9 3h4v10H9z")}
      </button>
      <button id="forward" aria-label="Step forward" title="Step forward (.)">${icon("M11 3h2v10h-2zM3 3v10l7-5z")}</button>
      <input id="slider" type="range" min="0" value="0" aria-label="Step">
      <span id="step"></span>
    </fieldset>

    <footer>
      <ul id="notes"></ul>
      <p id="status" role="status"></p>
      <p id="hint"></p>
    </footer>
  </main>
  <script nonce="${nonce}" src="${asset("out/board.js")}"></script>
</body>
</html>`;
}
