// The board's entry point. It knows no editor: see host.ts.

import { goToCase } from "./actions";
import { listenToControls } from "./controls";
import gridStyle from "./grid.css";
import type { BoardHandle, Host } from "./host";
import { Page } from "./page";
import pageStyle from "./page.css";
import markup from "./page.html";
import { listenForStrokes, listenForSwipes } from "./pointer";
import { listenToSize } from "./size";
import themeStyle from "./theme.css";
import { View } from "./view";

/**
 * Fills an element, which the host gives a size, with a board. It is drawn in the element's `data-theme`: "light" or
 * "dark", with " contrast" for high contrast. If there is none, it follows the system.
 */
export function mountBoard(element: HTMLElement, host: Host): BoardHandle {
  const root = element.attachShadow({ mode: "open" });
  const styles = new CSSStyleSheet();
  styles.replaceSync(themeStyle + pageStyle + gridStyle);
  root.adoptedStyleSheets = [styles];
  root.innerHTML = markup;
  if (!element.dataset.theme) followSystemContrast(element);

  const page = new Page(root);
  const view = new View(page, host);
  const { session } = view;
  listenToControls(view);
  listenToSize(page, session);
  listenForStrokes(view);
  listenForSwipes(view);
  void session.refresh();
  return {
    refresh: () => void session.refresh(),
    edited: (at) => session.edited(at),
    follow: (cursor) => session.follow(cursor),
    showCase: (number) => void goToCase(view, number),
    focus: () => page.focus(),
  };
}

function followSystemContrast(element: HTMLElement): void {
  const contrast = matchMedia("(prefers-contrast: more)");
  const apply = () => (element.dataset.theme = contrast.matches ? "contrast" : "");
  contrast.addEventListener("change", apply);
  apply();
}
