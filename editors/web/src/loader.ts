// The only script that the page holds as it is. It checks the browser, then unpacks and runs main.ts.

import { unpack } from "./unpack";

const needs = ["WebAssembly", "Worker", "DecompressionStream", "HTMLDialogElement", "ResizeObserver"];

async function load(): Promise<void> {
  const missing = needs.filter((name) => !Reflect.get(self, name));
  if (!CSS.supports("color: light-dark(red, red)")) missing.push("CSS light-dark()");
  if (missing.length > 0)
    throw new Error(`This browser lacks ${missing.join(" and ")}. Use a recent Chrome, Edge, Firefox or Safari.`);
  const script = document.createElement("script");
  script.text = await new Response(unpack(document.getElementById("main-script")?.textContent ?? "")).text();
  document.body.append(script);
}

// Until the page has started, this line covers it.
const report = ({ message }: { message: string }) =>
  document.getElementById("starting")?.replaceChildren(`snakels cannot start. ${message}`);
addEventListener("error", (event) => report((event.error as Error | null) ?? event));
load().catch(report);
