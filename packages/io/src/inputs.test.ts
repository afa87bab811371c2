import { createHash } from "node:crypto";
import { appendFileSync, closeSync, openSync, symlinkSync, utimesSync, writeFileSync, writeSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { collect, folderWith } from "./files.fixture.js";
import { openInput, openLocalFile, pinInputs, sortNaturally } from "./index.js";

function setUp(tree) {
  const folder = folderWith(tree);
  const options = { baseDirectory: folder, cacheDirectory: folderWith() };
  const pin = (locations, more = {}) => collect(pinInputs(locations, { ...options, ...more }));
  const names = async (locations, more?) => (await pin(locations, more)).map(({ name }) => name);
  return { folder, options, pin, names };
}

const emptyFiles = (...names) => Object.fromEntries(names.map((name) => [name, ""]));

test("natural order", () => {
  const names = ["a/z", "a-b", "p01", "p1", "p2", "p10", "p10x", "p99999999999999999998", "p99999999999999999999"];
  expect(sortNaturally(names.toReversed())).toEqual(names);
});

test("what builds left under a folder is not read, unless it is named", async () => {
  const built = ["out/a/_progress/manifest.json", "out/a/data/a.jsonl", "out/a.work/cache/x.json"];
  const { names } = setUp(
    emptyFiles("a.json", "my.work/b.json", ...built, "b.work/scans/y.json", "tmp/last-build.json"),
  );
  expect(await names(["."])).toEqual(["a.json", "my.work/b.json"]);
  expect(await names(["**/*.json"])).toEqual(["a.json", "my.work/b.json"]);
  expect(await names(["out/a"])).toEqual(["data/a.jsonl"]);
});

test("a folder is read in natural order, without what is not data, and says what it skipped", async () => {
  const data = ["d/p2.csv", "d/p10.csv", "d/sub/readme_texts.txt"];
  const { names } = setUp(emptyFiles(...data, "d/README.md", "d/._p2.csv", "d/checksum.sha256", "d/_progress/x.json"));
  const notes = [];
  expect(await names(["d"], { onNote: (note) => notes.push(note) })).toEqual(data.map((name) => name.slice(2)));
  expect(notes).toEqual(["d: skipped ._p2.csv, README.md, _progress/, checksum.sha256 (hidden, or not data)."]);
  expect(await names(["d/README.md"])).toEqual(["README.md"]);
  expect(await names(["d/**"])).toHaveLength(3);
});

test("what exists is literal, whatever characters it holds", async () => {
  const { names } = setUp(emptyFiles("a[1].txt", "a1.txt", "x (2) [b]/c.txt"));
  expect(await names(["a[1].txt"])).toEqual(["a[1].txt"]);
  expect(await names(["a[0-9].txt"])).toEqual(["a1.txt"]);
  expect(await names(["x (2) [b]/*.txt"])).toEqual(["c.txt"]);
});

test("a file named twice, or through a link, is read once, and a loop of links ends", async () => {
  const { folder, names } = setUp(emptyFiles("d/a.txt"));
  symlinkSync("a.txt", join(folder, "d/b.txt"));
  symlinkSync("..", join(folder, "d/up"));
  expect(await names(["d/a.txt", "./d/../d/a.txt", "d", "d/*.txt"])).toEqual(["a.txt"]);
});

test("names are unique, and stay when files are added", async () => {
  const { folder, names } = setUp(emptyFiles("2020/a.txt", "2021/a.txt", "2021/b.txt"));
  expect(await names(["2020/a.txt", "2021/a.txt"])).toEqual(["a.txt", "2021/a.txt"]);
  expect(await names(["2020", "2021"])).toEqual(["a.txt", "2021/a.txt", "2021/b.txt"]);
  writeFileSync(join(folder, "2020/b.txt"), "");
  expect(await names(["2020", "2021"])).toEqual(["a.txt", "b.txt", "2021/a.txt", "2021/b.txt"]);
});

test("excluded folders are never read", async () => {
  const { folder, names } = setUp(emptyFiles("a.txt", "out/b.txt", "outer/c.txt"));
  const exclude = [join(folder, "out"), join(folder, "out.work")];
  expect(await names(["."], { exclude })).toEqual(["a.txt", "outer/c.txt"]);
  await expect(names(["out"], { exclude })).rejects.toThrow("inside the build's output");
});

test.each(["b.txt", "*.csv", "d", "nowhere/*.txt", "a.txt/x"])("%s matches nothing", async (location) => {
  await expect(setUp(emptyFiles("a.txt", "d/README")).pin([location])).rejects.toThrow(
    `${location} matches no data file`,
  );
});

test("a checksum is computed lazily and once, and again after an edit that restores the time", async () => {
  const content = "a".repeat(100_000);
  const { folder, options, pin } = setUp({ "a.txt": content, "b.txt": content });
  const path = join(folder, "a.txt");
  utimesSync(path, 1000, 1000);
  await setTimeout(50);
  let hashed = 0;
  const onBytes = (bytes) => (hashed += bytes);
  for await (const _ of pinInputs(["."], { ...options, onBytes })) break;
  const [input] = await pin(["a.txt"], { onBytes });
  expect(hashed).toBe(content.length);
  expect(input.checksum).toBe(`sha256:${createHash("sha256").update(content).digest("hex")}`);

  writeFileSync(path, content.toUpperCase());
  utimesSync(path, 1000, 1000);
  expect((await pin(["a.txt"]))[0].checksum).not.toBe(input.checksum);
});

test("a file that changed since it was pinned fails to open, stream or close, but a touched one does not", async () => {
  const { folder, options, pin } = setUp({ "a.txt": "satu" });
  const [input] = await pin(["a.txt"]);
  const path = join(folder, "a.txt");
  utimesSync(path, 1, 1);
  const file = await openInput(input, options);
  expect(String(await file.read(1, 3))).toBe("atu");

  appendFileSync(path, "dua");
  await expect(collect(file.stream())).rejects.toThrow("a.txt changed");
  await expect(file.close()).rejects.toThrow("a.txt changed");
  writeFileSync(path, "SATU");
  await expect(openInput(input, options)).rejects.toThrow("a.txt changed");
});

test("a file is read past 4 GiB", async () => {
  const path = join(folderWith(), "sparse");
  const descriptor = openSync(path, "w");
  writeSync(descriptor, "akhir", 5e9);
  closeSync(descriptor);
  const file = await openLocalFile(path, "sparse");
  expect([file.size, String(await file.read(5e9, 5))]).toEqual([5e9 + 5, "akhir"]);
  await file.close();
});
