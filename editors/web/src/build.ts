// Puts the page together. The release tool runs it, with what only Go can make:
//   node out/build.js SERVER.wasm wasm_exec.js NOTICES.txt snakels.html

import { build, type Plugin } from "esbuild";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { gzipSync } from "node:zlib";

const monacoWorker = "monaco-editor/editor/editor.worker.js";
const read = (path: string) => readFileSync(path, "utf8");
const pack = (content: string | Buffer) => gzipSync(content, { level: 9 }).toString("base64");
const hash = (script: string) => `'sha256-${createHash("sha256").update(script).digest("base64")}'`;

const loaders: Plugin = {
  name: "loaders",
  setup(plugin) {
    // The board takes its styles as text, and we need none of Monaco's languages.
    plugin.onLoad({ filter: /board.src.\w+\.(css|html)$/ }, ({ path }) => ({ contents: read(path), loader: "text" }));
    plugin.onLoad({ filter: /monaco-editor.esm.vs.languages\W/ }, () => ({ contents: "" }));
  },
};

async function main([module, goRuntime, notices, out]: string[]): Promise<void> {
  if (!module || !goRuntime || !notices || !out) throw new Error("expected four files");
  const { outputFiles } = await build({
    entryPoints: ["src/loader.ts", "src/main.ts", "src/page.css", "src/worker.ts", monacoWorker],
    entryNames: "[name]",
    outdir: "out",
    write: false,
    bundle: true,
    minify: true,
    target: "es2022",
    loader: { ".ttf": "dataurl" },
    plugins: [loaders],
  });
  const built = (name: string) => outputFiles.find(({ path }) => basename(path) === name)?.text ?? "";
  const examples = readdirSync("../../examples").filter((name) => name.endsWith(".snake"));
  const blocks = {
    "example-files": JSON.stringify(Object.fromEntries(examples.map((name) => [name, read(`../../examples/${name}`)]))),
    "main-script": pack(built("main.js")),
    "server-module": pack(readFileSync(module)),
    "server-worker": read(goRuntime) + built("worker.js"),
    "monaco-worker": built("editor.worker.js"),
  };
  const parts: Record<string, string> = {
    policy:
      `default-src 'none'; script-src ${hash(built("loader.js"))} ${hash(built("main.js"))} 'wasm-unsafe-eval'; ` +
      "worker-src blob:; style-src 'unsafe-inline'; font-src data:; img-src data:; base-uri 'none'; form-action 'none'",
    style: `<style>${built("main.css")}${built("page.css")}</style>`,
    notices: read(notices).replaceAll("&", "&amp;").replaceAll("<", "&lt;"),
    scripts: Object.entries(blocks)
      .map(([id, text]) => `<script id="${id}" type="text/plain">${text}</script>\n`)
      .concat(`<script>${built("loader.js")}</script>`)
      .join(""),
  };
  const html = read("src/index.html").replace(/\{\{(\w+)\}\}/g, (_, name: string) => parts[name] ?? "");
  writeFileSync(out, html);
}

void main(process.argv.slice(2));
