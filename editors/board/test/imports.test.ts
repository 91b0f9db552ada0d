import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

function visit(module: string, importers: string[]): void {
  const path = [...importers, module];
  assert.ok(!importers.includes(module), path.join(" imports "));
  const source = readFileSync(join(__dirname, "../../src", `${module}.ts`), "utf8");
  for (const [, imported = ""] of source.matchAll(/ from "\.\/([\w-]+)";/g)) visit(imported, path);
}

test("no modules import each other, not even for types", () => visit("index", []));
