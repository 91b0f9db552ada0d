// Real VS Code for the tests and the screenshot: code-server with the packaged extension, driven in Chromium.

import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { createInterface } from "node:readline";
import type { Browser } from "playwright-core";
import { launchChromium, patienceMs } from "../../board/test/common";
import { reloadKey, Window } from "./window";

const quietSettings = {
  "chat.disableAIFeatures": true,
  "editor.minimap.enabled": false,
  "extensions.ignoreRecommendations": true,
  "files.autoSave": "off",
  "git.enabled": false,
  "telemetry.telemetryLevel": "off", // --disable-telemetry alone does not stop its look-ups
  "workbench.editor.languageDetection": false,
  "workbench.editor.useModal": "off",
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "workbench.startupEditor": "none",
  "workbench.tips.enabled": false,
};

export interface Options {
  /** Whether folders start untrusted. */
  workspaceTrust?: boolean;
  settings?: Record<string, unknown>;
}

export class Workbench {
  private constructor(
    private readonly home: string,
    private readonly server: ChildProcess,
    private readonly host: string,
    private readonly browser: Browser,
  ) {}

  static async start({ workspaceTrust = false, settings = {} }: Options = {}): Promise<Workbench> {
    const codeServer = required("CODE_SERVER", "run `source .ci/tools.sh`");
    const vsix = required("SNAKELS_VSIX", "name the .vsix for this machine");
    const home = mkdtempSync(join(tmpdir(), "snakels-vscode-"));
    writeFiles(home, {
      "data/User/settings.json": JSON.stringify({ ...quietSettings, ...settings }),
      "data/User/keybindings.json": JSON.stringify([{ key: reloadKey, command: "workbench.action.reloadWindow" }]),
    });

    // code-server needs the Node that is beside it. With no snakels on this PATH, only the bundled one can answer.
    const env = {
      HOME: home,
      PATH: [dirname(codeServer), "/usr/bin", "/bin"].join(delimiter),
      EXTENSIONS_GALLERY: "{}",
    };
    const folders = ["--user-data-dir", join(home, "data"), "--extensions-dir", join(home, "extensions")];
    execFileSync(codeServer, [...folders, "--install-extension", vsix], { env, stdio: "pipe" });

    const browser = await launchChromium();
    const flags = ["--auth=none", "--bind-addr=127.0.0.1:0", "--disable-telemetry", "--disable-update-check"];
    if (!workspaceTrust) flags.push("--disable-workspace-trust");
    const server = spawn(codeServer, [...folders, ...flags], {
      env,
      detached: true,
      stdio: ["ignore", "pipe", "ignore"],
    });
    for await (const line of createInterface(server.stdout)) {
      const host = /listening on http:\/\/(127\.0\.0\.1:\d+)/.exec(line)?.[1];
      if (host) {
        server.stdout.resume();
        return new Workbench(home, server, host, browser);
      }
    }
    await browser.close();
    throw new Error("code-server did not start");
  }

  /** Opens a window on a new folder of these files, showing the first. Close it with `await using`. */
  async open(files: Record<string, string>, size = { width: 1280, height: 800 }): Promise<Window> {
    const folder = join(mkdtempSync(join(this.home, "folder-")), "levels");
    writeFiles(folder, files);
    const [first = ""] = Object.keys(files);

    const page = await this.browser.newPage({ viewport: size, permissions: ["clipboard-read", "clipboard-write"] });
    page.setDefaultTimeout(patienceMs);
    await page.goto(`http://${this.host}/?${new URLSearchParams({ folder }).toString()}`);
    const window = new Window(page, folder);
    await window.openFile(first);
    return window;
  }

  /** Opens a window on one level.snake, with its board beside it and in focus. */
  async openBoard(text: string, settings: Record<string, unknown> = {}): Promise<Window> {
    const window = await this.open({ "level.snake": text, ".vscode/settings.json": JSON.stringify(settings) });
    await window.openBoard();
    return window;
  }

  /** The same for an untitled file. */
  async openUntitledBoard(text: string): Promise<Window> {
    const window = await this.open({ "notes.md": "" });
    await window.run("File: New Untitled Text File");
    await window.expectFocusIn("Untitled-1");
    await window.page.locator(".tab", { hasText: "notes.md" }).click({ button: "middle" });
    await window.page.locator(".tab", { hasText: "notes.md" }).waitFor({ state: "detached" });
    await window.page.locator(".editor-instance .view-lines").click();
    await window.paste(text);
    await window.openBoard();
    return window;
  }

  /** Where a file of the installed extension is. */
  installed(name: string): string {
    const extensions = join(this.home, "extensions");
    return join(extensions, readdirSync(extensions).find((folder) => folder.startsWith("snakels.")) ?? "", name);
  }

  async stop(): Promise<void> {
    await this.browser.close();
    if (this.server.pid && this.server.exitCode === null) {
      const exited = once(this.server, "exit");
      // The whole group: code-server is a script that starts several processes.
      process.kill(-this.server.pid, "SIGKILL");
      await exited;
    }
    rmSync(this.home, { recursive: true, force: true, maxRetries: 10 });
  }
}

function required(variable: string, advice: string): string {
  const path = process.env[variable];
  if (!path || !existsSync(path)) throw new Error(`${variable} names no file: ${advice}`);
  return path;
}

function writeFiles(folder: string, files: Record<string, string>): void {
  for (const [name, text] of Object.entries(files)) {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
}
