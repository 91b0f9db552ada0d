// Finds and runs the snakels program.

import { execFile } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { promisify } from "node:util";
import * as vscode from "vscode";

export interface Program {
  command: string;
  /** Never the workspace, whose own files a relative path, or a bare name on Windows, would find. */
  cwd: string;
}

function configuredPath(): string | undefined {
  // In an untrusted workspace VS Code hides the workspace's value: see restrictedConfigurations.
  return vscode.workspace.getConfiguration("snakels").get<string>("path");
}

/** The configured program, or else the bundled one, or else the one on PATH. */
export function findProgram(context: vscode.ExtensionContext): Program {
  const bundled = context.asAbsolutePath(process.platform === "win32" ? "server/snakels.exe" : "server/snakels");
  return { command: configuredPath() || (existsSync(bundled) ? bundled : "snakels"), cwd: context.extensionPath };
}

/** Resolves to the output if the program exits with status 0. */
export async function run({ command, cwd }: Program, subcommand: string, input = ""): Promise<string> {
  const running = promisify(execFile)(command, [subcommand], { cwd, timeout: 30_000 });
  // The program may exit before it has read everything; its status tells the rest.
  running.child.stdin?.on("error", () => undefined).end(input);
  return (await running).stdout;
}

/** Says why the program cannot be the server, if it cannot, and what to do. */
export async function whyUnfit(program: Program, context: vscode.ExtensionContext): Promise<string | undefined> {
  const fault = await findFault(program);
  if (!fault) return undefined;
  // VS Code installs a package for any platform without a word.
  const platformFile = context.asAbsolutePath("server/platform");
  const here = `${process.platform}-${process.arch}`;
  const packaged = existsSync(platformFile) ? readFileSync(platformFile, "utf8") : here;
  if (!configuredPath() && packaged !== here) {
    return `this package is for ${packaged}, but this machine is ${here}. Install the ${here} package, or set snakels.path.`;
  }
  return `"${program.command}" ${fault}. Correct snakels.path, or clear it to use the bundled server.`;
}

async function findFault(program: Program): Promise<string | undefined> {
  try {
    return (await run(program, "version")).startsWith("snakels ") ? undefined : "is not snakels";
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === "ENOENT") return "was not found";
    return code === "EACCES" ? "is not executable" : `failed (${message.trim()})`;
  }
}
