import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { fail, succeed } from "./support/cli.js";
import { jsonLines, manifestOf, rowsOf, scratch, writeFiles } from "./support/files.js";
import { openReleased, releasedPath } from "./support/released.js";
import { article } from "./support/texts.js";

vi.setConfig({ testTimeout: 300_000 });

const BUILD = ["build", "recipe.yaml", "--out", "out", "--workers", "1"];
const FORUM = "  - { name: forum, use: files, input: forum.jsonl }\n";

const inputOf = (name: string) =>
  readFileSync(releasedPath("recleaned", `${name}.jsonl`), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
const [KEPT, GARBLED, DASHES, ACCOUNT, PLAIN] = inputOf("news");
const [, QUOTED] = inputOf("notes");
const idsIn = async (out: string, source?: string) => (await rowsOf(out, source)).map(({ id }) => id);
const asForum = (...rows) => jsonLines(rows.map(({ text }, id) => ({ id, text })));

test("a rebuild repairs the kept rows, and names the near copies that its blocks would let through", async () => {
  const { cwd, run, edit } = await openReleased("recleaned");
  const lines = /Add to the block list.*/s.exec(await fail(BUILD, run))[0].match(/text=\w+/g);
  edit("block.txt", () => lines.join("\n"));
  const { json } = await succeed(BUILD, run);
  const out = join(cwd, "out");
  expect(await idsIn(out)).toEqual(await idsIn(releasedPath("recleaned", "out")));
  expect((await rowsOf(out, "news"))[0].text).toContain('Di kafé itu, Jum’at "ramai".');
  expect(JSON.stringify(json)).toContain('"repaired":2,"repairs":{"entities":2,"invisible":1,"mojibake":2}');
  expect(readFileSync(join(out, "README.md"), "utf8")).toMatch(/repaired: 3\.[\s\S]*mojibake/);
});

test("copies stay blocked after their rows have left the inputs, with repair on and off", async () => {
  const { cwd, run, edit, publish, download } = await openReleased("recleaned", { emptyMachine: true });
  writeFiles(cwd, {
    "block.txt": "",
    "news.jsonl": jsonLines([KEPT, PLAIN]),
    "forum.jsonl": asForum(GARBLED, DASHES, QUOTED, { text: article(30) }),
  });
  edit("recipe.yaml", (text) => text + FORUM);
  for (const repair of [true, false]) {
    edit("recipe.yaml", (text) => text.replace(/^filters:.*/m, `filters: { language: false, repair: ${repair} }`));
    await succeed([...publish, "--only", "news,forum", "--allow-removal", "--allow-old-blocks"], run);
    expect(await idsIn(await download(), "forum")).toEqual(["forum:3"]);
  }
});

test("a new source beside ones left in place is refused while a mask could hide a blocked text", async () => {
  const { cwd, run, edit } = await openReleased("recleaned");
  const out = join(cwd, "out");
  edit("recipe.yaml", (text) => text + FORUM);
  writeFiles(cwd, { "forum.jsonl": asForum(DASHES, QUOTED, { text: `${article(30)} KafÃ©.` }) });
  const { stderr } = await succeed([...BUILD, "--only", "forum"], run);
  expect(stderr).toContain("An earlier Pustaka built news, notes, chinese, which this build leaves in place.");
  expect(await idsIn(out, "forum")).toEqual(["forum:2"]);
  expect(manifestOf(out).sources.map(({ method }) => method.rules)).toEqual([undefined, undefined, undefined, 2]);
  expect(readFileSync(join(out, "README.md"), "utf8")).toMatch(/^- For `forum`: UTF-8 .* is repaired/m);

  writeFiles(cwd, { "forum.jsonl": asForum(ACCOUNT, { text: `${article(30)} Tulis ke sari@kabar.example.` }) });
  expect(await fail([...BUILD, "--only", "forum"], run)).toContain("Build news, notes, chinese too");
  await succeed([...BUILD, "--only", "forum,news", "--allow-old-blocks"], run);
  expect(await idsIn(out, "forum")).toEqual(["forum:1"]);

  // The next top-up needs no flag.
  edit("forum.jsonl", (text) => text + jsonLines([{ id: 2, text: article(31) }]));
  expect((await succeed([...BUILD, "--only", "forum"], run)).stderr).toContain("Some blocked texts are known only");
  expect(await idsIn(out, "forum")).toEqual(["forum:1", "forum:2"]);
});

test("as a reference, it displaces the copies that are repaired, and says what it can miss", async () => {
  const cwd = scratch({
    "forum.jsonl": asForum(KEPT, { text: article(30) }),
    "recipe.yaml": {
      name: "later",
      language: "id",
      sources: [
        { name: "forum", use: "files", input: "forum.jsonl" },
        { name: "earlier", reference: true, input: releasedPath("recleaned", "out") },
      ],
    },
  });
  expect((await succeed(BUILD, { cwd })).stderr).toContain("an earlier Pustaka built it, so a copy is missed if");
  expect(await idsIn(join(cwd, "out"))).toEqual(["forum:1"]);
});
