import { createHash } from "node:crypto";
import { afterEach, beforeEach, expect, test } from "vitest";
import { type HubServer, startHubServer } from "./index.js";

let hub: HubServer;
beforeEach(async () => {
  hub = await startHubServer({ pageSize: 2 });
});
afterEach(() => hub.close());

const signedIn = () => ({ authorization: `Bearer ${hub.token}` });
const resolve = (path, headers = {}) => fetch(`${hub.url}/datasets/org/data/resolve/main/${path}`, { headers });
const commit = (...operations) =>
  fetch(`${hub.url}/api/datasets/org/data/commit/main`, {
    method: "POST",
    headers: signedIn(),
    body: operations.map(([key, value]) => JSON.stringify({ key, value })).join("\n"),
  });

test("an LFS file comes from the storage host, by range", async () => {
  await hub.seed("org/data", { "a.gz": "0123456789" });
  const response = await resolve("a.gz", { range: "bytes=2-4" });
  expect([response.status, await response.text()]).toEqual([206, "234"]);
  expect(hub.requests.map((request) => request.host)).toEqual(["hub", "storage"]);
});

test("a gate answers 401 without a token, and 403 until the token is approved", async () => {
  await hub.seed("org/data", { "a.txt": "a" }, { gated: true });
  expect((await resolve("a.txt")).status).toBe(401);
  expect((await resolve("a.txt", signedIn())).status).toBe(403);
  hub.grant("org/data");
  expect(await (await resolve("a.txt", signedIn())).text()).toBe("a");
});

test("a listing comes in pages", async () => {
  await hub.seed("org/data", { "d/1": "", "d/2": "", "d/3": "" });
  const first = await fetch(`${hub.url}/api/datasets/org/data/tree/main/d`);
  const second = await fetch(/<(.*)>/.exec(first.headers.get("link"))[1]);
  expect([...(await first.json()), ...(await second.json())].map(({ path }) => path)).toEqual(["d/1", "d/2", "d/3"]);
  expect(second.headers.get("link")).toBeNull();
});

test("a commit needs the current parent, uploaded objects and a valid card", async () => {
  const old = await hub.seed("org/data", {});
  const header = ["header", { summary: "Change", parentCommit: await hub.seed("org/data", { a: "a" }) }];
  const card = Buffer.from("---\nlicense: MIT\n---\n").toString("base64");
  expect((await commit(["header", { summary: "Late", parentCommit: old }])).status).toBe(412);
  expect((await commit(header, ["lfsFile", { path: "b.gz", oid: "0".repeat(64), size: 1 }])).status).toBe(400);
  expect((await commit(header, ["file", { path: "README.md", content: card }])).status).toBe(400);
  expect((await commit(header, ["deletedFile", { path: "a" }])).status).toBe(200);
  expect(hub.tree("org/data")).toEqual({});
});

test("faults strike as often as asked", async () => {
  const url = await hub.serveFile("a.txt", "0123456789");
  hub.addFault({ kind: "cut_download" });
  await expect(fetch(url).then((response) => response.text())).rejects.toThrow();
  const fault = hub.addFault({ kind: "status", status: 503, skip: 1, times: 2 });
  const statuses = [];
  for (let i = 0; i < 4; i++) statuses.push((await fetch(url)).status);
  expect([statuses, fault.struck]).toEqual([[200, 503, 503, 200], 2]);
});

const post = (path, body) =>
  fetch(`${hub.url}/${path}`, { method: "POST", headers: signedIn(), body: JSON.stringify(body) });
const put = (link, body) => fetch(link, { method: "PUT", body });

async function linksFor(content) {
  const objects = [{ oid: createHash("sha256").update(content).digest("hex"), size: content.length }];
  const reply = await post("datasets/org/data.git/info/lfs/objects/batch", { objects });
  return (await reply.json()).objects[0].actions.upload;
}

test("a whole file's link lasts a quarter of an hour, a download's an hour and a part's a day", async () => {
  hub.settings.partSize = 2;
  await hub.seed("org/data", { "a.gz": "a" });
  const [whole, { header }] = [await linksFor("x"), await linksFor("abc")];
  const redirect = await fetch(`${hub.url}/datasets/org/data/resolve/main/a.gz`, { redirect: "manual" });
  const statuses = async () =>
    [await put(whole.href, "x"), await fetch(redirect.headers.get("location")), await put(header["00001"], "ab")].map(
      (reply) => reply.status,
    );
  hub.addFault({ kind: "slow", route: "upload", seconds: 901 });
  expect(await statuses()).toEqual([200, 200, 200]);
  expect(await statuses()).toEqual([403, 200, 200]);
  hub.advanceClock(3600);
  expect(await statuses()).toEqual([403, 403, 200]);
  hub.advanceClock(86_400);
  expect(await statuses()).toEqual([403, 403, 403]);
  expect(await (await put(whole.href, "x")).text()).toContain("<Message>Request has expired</Message>");
});

test("storage's errors are XML, and the Hub's own routes have none", async () => {
  await hub.seed("org/data", {});
  hub.addFault({ kind: "storage_error", code: "RequestTimeout" });
  const reply = await put((await linksFor("x")).href, "x");
  expect([reply.status, await reply.text()]).toEqual([400, expect.stringContaining("<Code>RequestTimeout</Code>")]);
});

test("a folder takes only so many files", async () => {
  hub.settings.filesPerFolder = 2;
  await hub.seed("org/data", { "d/1": "", "d/2": "" });
  const operations = [
    ["header", { summary: "More" }],
    ["file", { path: "d/3", content: "" }],
  ];
  expect((await commit(...operations)).status).toBe(400);
  expect((await commit(...operations, ["deletedFile", { path: "d/1" }])).status).toBe(200);
});

test("a server may ignore that a repository is to be private", async () => {
  hub.settings.ignoresPrivate = true;
  await post("api/repos/create", { organization: "org", name: "data", visibility: "private" });
  expect(hub.repository("org/data").private).toBe(false);
});
