// Finds and runs the snakels program.

import { execFile } from "node:child_process";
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

/** The configured program, or else the bundled one. */
export function findProgram(context: vscode.ExtensionContext): Program {
  const bundled = context.asAbsolutePath(process.platform === "win32" ? "server/snakels.exe" : "server/snakels");
  return { command: configuredPath() || bundled, cwd: context.extensionPath };
}

/** Resolves to the output if the program exits with status 0. */
export async function run({ command, cwd }: Program, subcommand: string, input = ""): Promise<string> {
  const running = promisify(execFile)(command, [subcommand], { cwd, timeout: 30_000 });
  // The program may exit before it has read everything; its status tells the rest.
  running.child.stdin?.on("error", () => undefined).end(input);
  return (await running).stdout;
}

/** Says why the program cannot be the server, if it cannot, and what to do. */
export async function whyUnfit(program: Program): Promise<string | undefined> {
  const fault = await findFault(program);
  if (!fault) return undefined;
  if (configuredPath())
    return `"${program.command}" ${fault}. Correct snakels.path, or clear it to use the bundled server.`;
  // VS Code installs a package for any platform without a word.
  return `install the package for ${process.platform}-${process.arch}, or set snakels.path. This one's server ${fault}.`;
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
