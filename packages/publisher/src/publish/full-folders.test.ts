import fc from "fast-check";
import { expect, test } from "vitest";
import { fakeDataset, many, useHub } from "./dataset.fixture.js";
import { fitFolders } from "./full-folders.js";

const t = useHub();

test("a dataset with more than 10,000 files in a folder is refused before anything is created", async () => {
  await expect(t.publish(fakeDataset(many(10_001)))).rejects.toThrow("data/news/ would hold 10,001 files");
  expect(t.requests("create")).toEqual([]);
});

test("files that are renamed never overfill their folder, and stale ones stay as long as they can", () => {
  const limit = 20;
  const count = fc.integer({ min: 1, max: limit });
  fc.assert(
    fc.property(count, count, count, (oldCount, newCount, perCommit) => {
      const [old, fresh] = [many(oldCount).map((name) => `d/old ${name}`), many(newCount).map((name) => `d/${name}`)];
      const commits = [];
      for (let at = 0; at < newCount; at += perCommit) {
        const uploads = fresh.slice(at, at + perCommit).map((path) => ({ path }));
        commits.push({ uploads, removals: at + perCommit < newCount ? [] : old });
      }
      const tree = new Set(old);
      for (const [at, { uploads, removals }] of fitFolders(commits, old, old, limit).entries()) {
        for (const path of removals) expect(tree.delete(path)).toBe(true);
        for (const { path } of uploads) tree.add(path);
        expect(tree.size).toBeLessThanOrEqual(limit);
        if (at < commits.length - 1 && removals.length > 0) expect(tree.size).toBe(limit);
      }
      expect([...tree]).toEqual(fresh);
    }),
    { seed: 1 },
  );
});
