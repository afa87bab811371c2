import { createHash } from "node:crypto";
import { once } from "node:events";
import { createServer, request } from "node:http";
import { inspect } from "node:util";
import { gzipSync } from "node:zlib";
import { describe, expect, test, vi } from "vitest";
import { downloadInput, pinInputs } from "../index.js";
import { failureOf, noise, useHub } from "./remote.fixture.js";

const t = useHub();
const names = async (location) => (await t.pin(location)).map((input) => input.name);
const sha256 = (content) => createHash("sha256").update(content).digest("hex");

async function withServer(handler, run) {
  const server = createServer(handler).listen(0, "127.0.0.1");
  await once(server, "listening");
  try {
    return await run(`http://127.0.0.1:${server.address().port}`);
  } finally {
    server.closeAllConnections();
    server.close();
  }
}

describe("hf://", () => {
  const parts = [1, 2, 3, 9, 10, 11, 100].map((number) => `id/part_${number}.jsonl.gz`);
  const files = Object.fromEntries([...parts, "id/deep/a b#[1].jsonl", "en/x.jsonl", "README.md"].map((n) => [n, n]));

  test("globs, folders and files, in numeric order over several pages", async () => {
    await t.hub.seed("org/data", files);
    expect(await names("hf://datasets/org/data/id/*.gz")).toEqual(parts);
    expect(await names("hf://datasets/org/data/**/*.jsonl")).toEqual(["en/x.jsonl", "id/deep/a b#[1].jsonl"]);
    expect(await names("hf://datasets/org/data/id/")).toEqual(["id/deep/a b#[1].jsonl", ...parts]);
    expect(await names("hf://datasets/org/data")).toEqual(["en/x.jsonl", "id/deep/a b#[1].jsonl", ...parts]);
    expect(await names(`${t.hub.url}/datasets/org/data/blob/main/en/x.jsonl`)).toEqual(["en/x.jsonl"]);
    const [odd] = await t.pin("hf://datasets/org/data/id/deep/a b#[1].jsonl");
    expect(String(await t.contentOf(odd))).toBe(odd.name);
  });

  test("a pin outlives a new commit, and only changed files get new checksums", async () => {
    const first = await t.hub.seed("org/data", { "a.gz": "old", "b.gz": "b", "c.txt": "c" }, { tag: "v/1" });
    const before = await t.pin("hf://datasets/org/data");
    await t.hub.seed("org/data", { "a.gz": "new" });
    const after = await t.pin("hf://datasets/org/data");
    expect(after.map((input, i) => input.checksum === before[i].checksum)).toEqual([false, true, true]);
    expect(before[0]).toMatchObject({ revision: first, origin: "hf://datasets/org/data/a.gz" });
    expect(String(await t.contentOf(before[0]))).toBe("old");
    expect(await t.pin("hf://datasets/org/data@v%2F1")).toEqual(before);
  });

  test("each kind of refusal has its own message", async () => {
    await t.hub.seed("org/gated", { "a.gz": "a" }, { gated: true });
    await t.hub.seed("org/data", files);
    const page = `${t.hub.url}/datasets/org/gated`;
    const expectRefusal = async (location, code, message, hint = "") =>
      expect(await failureOf(t.pin(`hf://datasets/org/${location}`))).toMatchObject({
        code,
        message: expect.stringContaining(message),
        hint: expect.stringContaining(hint),
      });

    await expectRefusal("gated", "access_refused", "not approved", page);
    await expectRefusal("gone", "not_found", "it has moved");
    await expectRefusal("data@v9", "not_found", "no revision v9");
    await expectRefusal("data/id/*.parquet", "not_found", "matches no file", "id/part_1.jsonl.gz");
    await expectRefusal("data/tr/*.gz", "not_found", "matches no file");
    vi.stubEnv("HF_TOKEN", "hf_expired");
    await expectRefusal("gated", "access_refused", "does not accept your token");
    vi.stubEnv("HF_TOKEN", undefined);
    await expectRefusal("gated", "access_refused", "no token was found", page);
    await expectRefusal("gone", "access_refused", "missing or private");
    expect((await failureOf(t.pin("hf://org/data"))).exitCode).toBe(2);
  });

  test("a lasting refusal is asked for once; 429 and 503 are waited out", async () => {
    await t.hub.seed("org/data", files);
    t.hub.addFault({ kind: "status", status: 403 });
    await failureOf(t.pin("hf://datasets/org/data"));
    expect(t.hub.requests).toHaveLength(1);
    t.hub.addFault({ kind: "status", status: 503, every: 3 });
    t.hub.addFault({ kind: "rate_limit", seconds: 2, route: "tree" });
    const notes = [];
    expect(await t.pin("hf://datasets/org/data/id/*.gz", { onNote: (note) => notes.push(note) })).toHaveLength(7);
    expect(notes).toEqual([expect.stringMatching(/429.*again in 2 s/)]);
  });

  test("the token goes to the Hub and nowhere else", async () => {
    await t.hub.seed("org/data", { "a.gz": "a" }, { private: true });
    const url = await t.hub.serveFile("b.txt", "b", { redirect: true });
    for (const location of ["hf://datasets/org/data", url]) await downloadInput((await t.pin(location))[0], t.options);
    expect(new Set(t.hub.requests.map(({ host, authorization }) => `${host} ${authorization}`))).toEqual(
      new Set([`hub Bearer ${t.hub.token}`, "storage undefined"]),
    );
  });
});

test("within a source, a file comes once and has a name of its own", async () => {
  await t.hub.seed("org/data", { "a.txt": "a" });
  const locations = [
    "hf://datasets/org/data",
    "hf://datasets/org/data/*.txt",
    await t.hub.serveFile("2024/a.txt", "b"),
  ];
  const pinned = [];
  for await (const { name } of pinInputs(locations, { ...t.options, baseDirectory: "." })) pinned.push(name);
  expect(pinned).toEqual(["a.txt", "2024/a.txt"]);
});

describe("URLs", () => {
  const content = noise(50_000);

  test.each([
    [{}, false],
    [{ head: false, ranges: false }, false],
    [{ etag: false }, false],
    [{ redirect: true }, false],
    [{ etag: false, lastModified: false }, true],
    [{ ranges: false, length: false }, true],
  ])("a server with %j: read rightly, and a change is seen", async (serving, downloadsToPin) => {
    const notes = [];
    const url = await t.hub.serveFile("news/berita baru.tar", content, serving);
    const [input] = await t.pin(url, { onNote: (note) => notes.push(note) });
    expect(input).toMatchObject({ name: "berita baru.tar", size: content.length });
    expect(notes.length > 0).toBe(downloadsToPin);
    expect((await t.contentOf(input)).equals(content)).toBe(true);
    expect(await t.pin(url)).toEqual([input]);
    await t.hub.serveFile("news/berita baru.tar", noise(50_000, 1), serving);
    expect((await t.pin(url))[0].checksum).not.toBe(input.checksum);
  });

  test("an empty file", async () => {
    const [input] = await t.pin(await t.hub.serveFile("empty.jsonl", ""));
    expect([input.size, (await t.contentOf(input)).length]).toEqual([0, 0]);
  });

  test("a stated checksum is enforced", async () => {
    const url = await t.hub.serveFile("a.txt", "text");
    expect(String(await t.contentOf((await t.pin(`${url}#sha256=${sha256("text")}`))[0]))).toBe("text");
    const [wrong] = await t.pin(`${url}#sha256=${sha256("else")}`);
    expect((await failureOf(downloadInput(wrong, t.options))).code).toBe("checksum_mismatch");
  });

  test("credentials and queries are used, and never shown", async () => {
    const url = await t.hub.serveFile("a.txt", "text", { credentials: "me:p@rola", redirect: true });
    const secretUrl = `${url.replace("//", "//me:p%40rola@")}?key=sesame`;
    const [input] = await t.pin(secretUrl);
    expect(String(await t.contentOf(input))).toBe("text");
    t.hub.addFault({ kind: "status", status: 400, path: "/signed/", message: `Bad: ${secretUrl}` });
    const errors = [secretUrl, secretUrl.replace("a.txt", "gone"), secretUrl.replace("%40", "/")];
    const shown = [{ ...input, address: "" }];
    for (const location of errors) shown.push(await failureOf(t.pin(location)));
    expect(inspect(shown, { depth: 9 })).not.toMatch(new RegExp(`rola|sesame|${t.hub.signature}`));
    expect((await failureOf(t.pin(url))).code).toBe("access_refused");
  });

  test("a .gz labelled as an encoding stays compressed", async () => {
    const packed = gzipSync("text");
    const headers = { "content-encoding": "gzip", "content-length": packed.length, etag: '"1"' };
    await withServer(
      (_, response) => response.writeHead(200, headers).end(packed),
      async (origin) => expect(await t.contentOf((await t.pin(`${origin}/a.gz`))[0])).toEqual(packed),
    );
  });

  test("a host that never answered is given up at once", async () => {
    const closed = await withServer(
      () => {},
      (origin) => origin,
    );
    const onNote = vi.fn();
    expect((await failureOf(t.pin(`${closed}/a.txt`, { onNote }))).message).toContain("ECONNREFUSED");
    expect(onNote).not.toHaveBeenCalled();
  });

  test("HTTP_PROXY is used unless NO_PROXY names the host", async () => {
    const url = await t.hub.serveFile("a.txt", "text");
    const forwarded = [];
    const proxy = (incoming, response) => {
      forwarded.push(incoming.url);
      request(url, { headers: incoming.headers }, (reply) =>
        reply.pipe(response.writeHead(reply.statusCode, reply.headers)),
      ).end();
    };
    await withServer(proxy, async (origin) => {
      vi.stubEnv("http_proxy", origin);
      await t.pin(url);
      expect(forwarded).toEqual([]);
      for (const name of ["no_proxy", "NO_PROXY"]) vi.stubEnv(name, undefined);
      await t.pin(url);
      expect(forwarded).toEqual([url]);
    });
  });
});

test("tells URLs of one date and size apart by their query, unless an ETag says that they are the same", async () => {
  for (const etag of [false, true]) {
    const url = await t.hub.serveFile("export.jsonl", "{}\n", { etag });
    const [[first], [second]] = await Promise.all([2020, 2021].map((year) => t.pin(`${url}?year=${year}`)));
    expect(first.checksum === second.checksum).toBe(etag);
  }
});
