import { createHash } from "node:crypto";
import { copyFileSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { fail, succeed } from "./support/cli.js";
import { jsonLines, manifestOf, scratch, writeFiles } from "./support/files.js";
import { openHub, publishing, REPO } from "./support/hub.js";
import { articles } from "./support/texts.js";

const NEWS = "data/news/news_shard_00000.jsonl.gz";
const FORUM = "data/forum/forum_shard_00000.jsonl.gz";

async function built(changes = {}) {
  const sources = ["news", "forum"].map((name) => ({ name, use: "files", input: `${name}.jsonl` }));
  const cwd = scratch({
    "recipe.yaml": { name: "sample", language: "id", preset: "classic", format: "jsonl.gz", sources, ...changes },
    "news.jsonl": jsonLines(articles(0, 50)),
    "forum.jsonl": jsonLines(articles(40, 70)),
  });
  await succeed(["build", "recipe.yaml", "--out", "out"], { cwd });
  return { cwd, out: join(cwd, "out") };
}

const rowsIn = (out, path) =>
  String(gunzipSync(readFileSync(join(out, path))))
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));

/** Changes a shard and its checksum together, as a fault in a build would. */
function rewrite(out, path, rows) {
  const bytes = gzipSync(jsonLines(rows));
  const manifest = manifestOf(out);
  const entry = manifest.sources.flatMap((source) => source.shards).find((shard) => shard.path === path);
  Object.assign(entry, { bytes: bytes.length, sha256: createHash("sha256").update(bytes).digest("hex") });
  writeFiles(out, { [path]: bytes, "_progress/manifest.json": manifest });
}

test.each([
  [{ format: "parquet" }, 20],
  [{ format: "txt.gz" }, 20],
  [{ dedup: false }, 30],
])("a build with %j is sound", async (changes, forum) => {
  const { cwd } = await built(changes);
  expect((await succeed(["verify", "out"], { cwd })).json).toMatchObject({ ok: true, rows: { news: 50, forum } });
});

test("changed, missing and stray files are all reported at once", async () => {
  const { cwd, out } = await built();
  copyFileSync(join(out, NEWS), join(out, NEWS.replace("00000", "00009")));
  writeFiles(out, { [NEWS]: readFileSync(join(out, NEWS)).fill(0, 100, 101) });
  rmSync(join(out, FORUM));
  const message = await fail(["verify", "out"], { cwd });
  expect(message).toMatch(/00009.* is not in the manifest.*00000.* does not match its checksum.*forum.* is missing/s);
});

test("rows are counted, typed and compared, whatever the checksums say", async () => {
  const { cwd, out } = await built();
  const [news, forum] = [rowsIn(out, NEWS), rowsIn(out, FORUM)];
  rewrite(out, FORUM, forum.slice(1));
  expect(await fail(["verify", "out"], { cwd })).toContain("has 19 rows, and the manifest says 20");
  rewrite(out, FORUM, forum.with(2, { ...forum[2], masked_count: "many" }));
  expect(await fail(["verify", "out"], { cwd })).toContain("masked_count");
  rewrite(out, FORUM, forum.with(2, { ...forum[2], text: news[6].text.replace("\n", " ") }));
  expect(await fail(["verify", "out"], { cwd })).toContain(`${FORUM} row 3 and ${NEWS} row 7`);
});

test.each(["exact", false])("two rows of a source with one id are reported (dedup: %s)", async (dedup) => {
  const { cwd, out } = await built({ dedup });
  const news = rowsIn(out, NEWS);
  rewrite(out, NEWS, news.with(49, { ...news[49], id: news[0].id }));
  expect(await fail(["verify", "out"], { cwd })).toContain(`1 duplicate by id:\n  ${NEWS} row 50 and ${NEWS} row 1`);
});

test("a repository is checked as a folder is, at any revision", async () => {
  const { cwd } = await built();
  const hub = await openHub();
  const run = { cwd, env: hub.env };
  const { revision } = (await succeed(publishing("out"), run)).json;
  await hub.seed(REPO, { [NEWS]: "other", "README.md": null });
  expect(await fail(["verify", `hf://datasets/${REPO}`], run)).toMatch(/README.md is missing.*news.* checksum/s);
  await succeed(["verify", `hf://datasets/${REPO}@${revision}`], run);
  expect(await fail(["verify", "hf://datasets/me/other"], run)).toContain("was not found");
  expect(await fail(["verify", "."], run)).toContain("has no _progress/manifest.json");
});
