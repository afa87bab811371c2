import { existsSync } from "node:fs";
import { join } from "node:path";

function isDataset(folder: string): boolean {
  return existsSync(join(folder, "_progress", "manifest.json"));
}

/** It may have any name, and a build that was stopped early has left little in it. */
export function isWorkFolder(folder: string): boolean {
  const holds = (name: string): boolean => existsSync(join(folder, name));
  if (!folder.endsWith(".work")) return holds("last-build.json") || (holds("scans") && holds("staging"));
  return isDataset(folder.slice(0, -".work".length)) || ["scans", "crawl", "downloads", "last-build.json"].some(holds);
}

/** Whether a build made this folder. Its rows are mostly copies of the inputs that lie around it. */
export function isBuildFolder(folder: string): boolean {
  return isDataset(folder) || isWorkFolder(folder);
}
