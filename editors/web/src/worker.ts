// The worker that runs ../server. Its first message is the gzipped module in base64, and the rest are JSON-RPC.

import type { Message } from "./server";
import { unpack } from "./unpack";

interface Exports {
  send(message: string): void;
  read(source: unknown): unknown;
  svg(text: unknown): unknown;
}

/** From Go's wasm_exec.js, which the build puts in front of this file. */
declare const Go: new () => { importObject: WebAssembly.Imports; run(instance: WebAssembly.Instance): Promise<void> };

const started = new Promise<Exports>((resolve) => {
  const receive = (message: string) => postMessage(JSON.parse(message));
  Object.assign(self, { host: { started: resolve, receive } });
});

async function run(base64: string): Promise<void> {
  const go = new Go();
  const module = new Response(unpack(base64), { headers: { "Content-Type": "application/wasm" } });
  const { instance } = await WebAssembly.instantiateStreaming(module, go.importObject);
  await go.run(instance);
  throw new Error("the server exited");
}

async function handle(message: Message): Promise<void> {
  const server = await started;
  const { id, method, params } = message;
  if (method === "page/ping") postMessage({});
  else if (method === "page/read") postMessage({ id, result: server.read(params) });
  else if (method === "page/svg") postMessage({ id, result: server.svg(params) });
  else server.send(JSON.stringify(message));
}

// The page hears of a reported error, and starts another worker.
onmessage = ({ data }: MessageEvent<string | Message>) =>
  void (typeof data === "string" ? run(data) : handle(data)).catch(reportError);
