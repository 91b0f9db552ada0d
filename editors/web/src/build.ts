// Puts the page together. The release tool runs it, with what only Go can make:
//   node out/build.js SERVER.wasm wasm_exec.js NOTICES.txt snakels.html

import { build, type BuildOptions, type Plugin } from "esbuild";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

const maxBytes = 10_000_000;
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

async function bundle(entry: string): Promise<{ js: string; css: string }> {
  const options: BuildOptions = { bundle: true, minify: true, target: "es2022", loader: { ".ttf": "dataurl" } };
  const { outputFiles } = await build({
    ...options,
    entryPoints: [entry],
    outdir: "out",
    write: false,
    plugins: [loaders],
  });
  const output = (ending: string) => outputFiles.find(({ path }) => path.endsWith(ending))?.text ?? "";
  return { js: output(".js"), css: output(".css") };
}

async function main([module, goRuntime, notices, out]: string[]): Promise<void> {
  if (!module || !goRuntime || !notices || !out) throw new Error("expected four files");
  const [loader, page, style] = await Promise.all([
    bundle("src/loader.ts"),
    bundle("src/main.ts"),
    bundle("src/page.css"),
  ]);
  const examples = readdirSync("../../examples").filter((name) => name.endsWith(".snake"));
  const blocks = {
    "example-files": JSON.stringify(Object.fromEntries(examples.map((name) => [name, read(`../../examples/${name}`)]))),
    "main-script": pack(page.js),
    "server-module": pack(readFileSync(module)),
    "server-worker": read(goRuntime) + (await bundle("src/worker.ts")).js,
    "monaco-worker": (await bundle("monaco-editor/editor/editor.worker.js")).js,
  };
  const parts: Record<string, string> = {
    policy:
      `default-src 'none'; script-src ${hash(loader.js)} ${hash(page.js)} 'wasm-unsafe-eval'; worker-src blob:; ` +
      "style-src 'unsafe-inline'; font-src data:; img-src data:; base-uri 'none'; form-action 'none'",
    style: `<style>${page.css}${style.css}</style>`,
    notices: read(notices).replaceAll("&", "&amp;").replaceAll("<", "&lt;"),
    scripts: Object.entries(blocks)
      .map(([id, text]) => `<script id="${id}" type="text/plain">${text}</script>\n`)
      .concat(`<script>${loader.js}</script>`)
      .join(""),
  };
  const html = read("src/index.html").replace(/\{\{(\w+)\}\}/g, (_, name: string) => parts[name] ?? "");
  if (Buffer.byteLength(html) >= maxBytes) throw new Error(`the page has ${Buffer.byteLength(html)} bytes: too many`);
  writeFileSync(out, html);
}

void main(process.argv.slice(2));
