import { createHash } from "node:crypto";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, sep } from "node:path";
import { cellAt, type Manifest, ownColumnsOf, readOwnColumns } from "@pustaka/dataset";
import { onTestFinished } from "vitest";

/** Contents by path. An object is written as JSON, which is also YAML. */
export type Files = Record<string, string | Uint8Array | object>;

export function writeFiles(folder: string, files: Files): void {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(
      join(folder, name),
      typeof content === "string" || content instanceof Uint8Array ? content : JSON.stringify(content),
    );
  }
}

/** A folder with these files, removed after the test. */
export function scratch(files: Files = {}): string {
  const folder = mkdtempSync(join(tmpdir(), "pustaka-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  writeFiles(folder, files);
  return folder;
}

export function jsonLines(rows: unknown[]): string {
  return rows.map((row) => `${JSON.stringify(row)}\n`).join("");
}

/** The checksum of every file under a folder. */
export function treeOf(folder: string): Record<string, string> {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).sort();
  return Object.fromEntries(
    names
      .filter((name) => statSync(join(folder, name)).isFile())
      .map((name) => [
        name.replaceAll(sep, "/"),
        createHash("sha256")
          .update(readFileSync(join(folder, name)))
          .digest("hex"),
      ]),
  );
}

export function manifestOf(out: string): Manifest {
  return JSON.parse(readFileSync(join(out, "_progress/manifest.json"), "utf8"));
}

/** The rows of one source's shards, or of all, each with its source's own columns. */
export async function rowsOf(out: string, name?: string) {
  const { sources, format } = manifestOf(out);
  const rows: Record<string, unknown>[] = [];
  for (const source of sources.filter((source) => name === undefined || source.name === name)) {
    const columns = ownColumnsOf(source);
    for (const shard of source.shards) {
      for await (const batch of readOwnColumns(join(out, shard.path), format, columns)) {
        for (let row = 0; row < batch.rows; row++) {
          rows.push(Object.fromEntries(columns.map((column, index) => [column.name, cellAt(batch, index, row)])));
        }
      }
    }
  }
  return rows;
}
