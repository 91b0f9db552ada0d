// The browser's storage, any use of which may throw: when it is full, or when the user has turned it off.

import { parseObject } from "./formats";

type Area = "localStorage" | "sessionStorage";

export function storedKeys(prefix: string): string[] {
  return orElse(() => Object.keys(localStorage), []).filter((key) => key.startsWith(prefix));
}

/** Gives an empty object if there is none. */
export function load(area: Area, key: string): Record<string, unknown> {
  return parseObject(orElse(() => self[area].getItem(key), null));
}

/** Reports whether the browser stored it. */
export function store(area: Area, key: string, value: object): boolean {
  return orElse(() => {
    self[area].setItem(key, JSON.stringify(value));
    return true;
  }, false);
}

export function remove(area: Area, key: string): void {
  orElse(() => self[area].removeItem(key), undefined);
}

function orElse<T>(use: () => T, fallback: T): T {
  try {
    return use();
  } catch {
    return fallback;
  }
}
