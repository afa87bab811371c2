import { hash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { codeOf } from "@pustaka/core";

export async function readIfPresent(path: string): Promise<Buffer | undefined> {
  try {
    return await readFile(path);
  } catch (error) {
    if (codeOf(error) === "ENOENT") return undefined;
    throw error;
  }
}

export function toJsonText(value: unknown): string {
  return `${JSON.stringify(value, undefined, 2)}\n`;
}

function sortKeys(_key: string, value: unknown): unknown {
  if (value === null || typeof value !== "object" || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([left], [right]) => (left < right ? -1 : 1)));
}

/** A name for work, made from all that it depends on. The order of an object's keys does not matter. */
export function keyOf(...ingredients: unknown[]): string {
  return hash("sha256", JSON.stringify(ingredients, sortKeys)).slice(0, 24);
}
