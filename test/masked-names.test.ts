import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { loadRowHasher } from "@pustaka/dedup";
import { expect, test } from "vitest";
import { succeed } from "./support/cli.js";
import { jsonLines, rowsOf, scratch, treeOf, writeFiles } from "./support/files.js";
import { article } from "./support/texts.js";

const NAMED = [
  { id: "budi@contoh.example" },
  { id: "anita@contoh.example" },
  { id: "081255500199" },
  { id: "https://situs.example/a?token=tokenInId" },
  { id: "1628123456789012345", url: "https://situs.example/doc?page=2&access_token=firstToken" },
  { id: "b", url: "https://situs.example/doc?page=2&access_token=secondToken" },
  { id: "c", url: "https://budi:userPassword@situs.example/c?pwd=queryPassword#id_token=fragmentToken" },
  { id: "anita@contoh.example" },
];
const PRIVATE = /budi|anita|5550|tokenInId|firstToken|secondToken|Password|fragmentToken|3171014508900001/;

function project() {
  const cwd = scratch({
    "in/a.jsonl": jsonLines(NAMED.map((row, n) => ({ ...row, text: article(n) }))),
    "in/ktp_3171014508900001.jsonl": jsonLines([{ text: article(20) }]),
  });
  const build = async (out, ...flags) => {
    await succeed(["clean", "in", "--language", "id", "--format", "jsonl.gz", "--out", out, ...flags], { cwd });
    return rowsOf(join(cwd, out));
  };
  return { cwd, build };
}

test("private ids, file names and the credentials of URLs are not published, and rows stay apart", async () => {
  const { cwd, build } = project();
  const rows = await build("out");
  for (const path of Object.keys(treeOf(join(cwd, "out")))) {
    const bytes = readFileSync(join(cwd, "out", path));
    // A checksum may hold any four digits.
    const content = String(path.endsWith(".gz") ? gunzipSync(bytes) : bytes).replace(/[\da-f]{20,}/g, "");
    expect(content, path).not.toMatch(PRIVATE);
  }
  expect(new Set(rows.map(({ id }) => id)).size).toBe(9);
  expect(rows[0].id).toMatch(/^corpus:\[EMAIL\]~[a-z]{14}$/);
  expect(rows[4].id).toBe("corpus:1628123456789012345");
  expect(rows[4].url).toMatch(/^https:\/\/situs\.example\/doc\?page=2&access_token=\[SECRET\]~[a-z]{14}$/);
  expect(rows[6]).toMatchObject({ url: "https://situs.example/c?pwd=[SECRET]#id_token=[SECRET]", masked_count: 3 });
  expect(rows[8].id).toMatch(/^corpus:ktp_\[NIK\]~[a-z]{14}\.jsonl:1$/);
  await succeed(["verify", "out"], { cwd });

  // Blocks that were stored before ids and tokens were masked hold these hashes.
  const hasher = await loadRowHasher();
  expect(hasher.id(rows[0].id)).toBe(hasher.id(`corpus:${NAMED[0].id}`));
  expect(hasher.url(rows[4].url)).toBe(hasher.url(NAMED[4].url));
});

test("a row is explained and blocked by its own id or URL, and by the published one", async () => {
  const { cwd, build } = project();
  const rows = await build("out");
  rmSync(join(cwd, "out.work"), { recursive: true });
  const places = [0, 3, 4, 6];
  const namesIn = (some, prefix) => places.map((place) => some[place].url ?? prefix + some[place].id);
  for (const [out, names] of Object.entries({ own: namesIn(NAMED, "corpus:"), published: namesIn(rows, "") })) {
    for (const [n, name] of names.entries()) {
      const { json } = await succeed(["explain", "out", name], { cwd });
      expect(json.rows).toMatchObject([{ id: rows[places[n]].id, kept: true }]);
      expect(JSON.stringify(json)).not.toMatch(/Token|Password|tokenInId/);
    }
    writeFiles(cwd, { "block.txt": names.join("\n") });
    expect(await build(out, "--block", "block.txt")).toEqual(rows.filter((_, place) => !places.includes(place)));
  }
});
