// What the build, or "Save as a game", has put in the page's data blocks.

document.currentScript?.remove();

/** The page before any script has changed it. It cannot fetch its own source. */
export const pristine = document.documentElement.cloneNode(true) as HTMLElement;

export function embedded(id: string): string {
  return document.getElementById(id)?.textContent ?? "";
}

export function startWorker(id: string): Worker {
  return new Worker(URL.createObjectURL(new Blob([embedded(id)], { type: "text/javascript" })), { name: id });
}
