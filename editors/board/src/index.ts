// The board's entry point. It knows no editor: see host.ts.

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
  if (!element.dataset.theme) followSystemTheme(element);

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
    showCase: (number) => void session.showCase(number),
    focus: () => page.focus(),
  };
}

function followSystemTheme(element: HTMLElement): void {
  const [dark, contrast] = [matchMedia("(prefers-color-scheme: dark)"), matchMedia("(prefers-contrast: more)")];
  const apply = () =>
    (element.dataset.theme = (dark.matches ? "dark" : "light") + (contrast.matches ? " contrast" : ""));
  dark.addEventListener("change", apply);
  contrast.addEventListener("change", apply);
  apply();
}
