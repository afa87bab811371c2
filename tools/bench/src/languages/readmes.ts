import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { checkoutPath } from "../support/index.js";

export function readReadmes(): Map<string, string> {
  const folder = checkoutPath("node_modules/.pnpm");
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && /^readme.*\.md$/i.test(entry.name))
    .map((entry) => join(entry.parentPath, entry.name))
    .sort();
  return new Map(files.map((path) => [readFileSync(path, "utf8"), path.split("node_modules/").at(-1)!]));
}
