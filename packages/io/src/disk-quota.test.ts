import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { writeAtomically } from "./atomic-file.js";
import { createDiskQuota, enforceDiskQuota, usedBytes } from "./disk-quota.js";

const LIMIT = 1000;

test("a write is refused exactly when it would pass the limit, whatever was written and removed before", async () => {
  const operations = fc.array(fc.record({ file: fc.nat(5), bytes: fc.option(fc.nat(600)) }), { maxLength: 20 });
  const property = fc.asyncProperty(operations, async (steps) => {
    const root = mkdtempSync(join(tmpdir(), "pustaka-quota-"));
    const folders = [join(root, "work"), join(root, "out")];
    await writeAtomically(join(folders[0], "empty"), "");
    const lift = enforceDiskQuota(createDiskQuota({ folders, maxBytes: LIMIT, spareBytes: 0 }));
    try {
      for (const { file, bytes } of steps) {
        const path = join(folders[file % 2], "inner", String(file));
        const before = usedBytes(root);
        if (bytes === null) rmSync(path, { force: true });
        else if (before + bytes <= LIMIT) await writeAtomically(path, new Uint8Array(bytes));
        else {
          await expect(writeAtomically(path, new Uint8Array(bytes))).rejects.toMatchObject({ code: "disk_limit" });
          expect(usedBytes(root)).toBe(before);
        }
      }
      await writeAtomically(join(root, "out.beside"), new Uint8Array(2 * LIMIT));
    } finally {
      lift();
      rmSync(root, { recursive: true });
    }
  });
  await fc.assert(property, { seed: 7, numRuns: 30 });
});
