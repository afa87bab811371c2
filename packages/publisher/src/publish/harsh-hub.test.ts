import { describe, expect, onTestFinished, test } from "vitest";
import { fakeDataset, many, REPO, useHub } from "./dataset.fixture.js";

const t = useHub();
const large = (count, bytes = 2500) => many(count).map((name) => name.padEnd(bytes, "."));

describe("on a slow connection", () => {
  test("links that expire are renewed, and no file that has arrived is sent again", async () => {
    t.hub.addFault({ kind: "slow", route: "upload", seconds: 400, every: 1 });
    const dataset = fakeDataset([...many(30), ...large(4)]);
    let left = 0;
    const reporter = { stage: (_, total) => (left += total), advance: (bytes) => (left -= bytes), note() {} };
    expect((await t.publish(dataset, { reporter })).commits).toBe(1);
    expect(t.hub.tree(REPO)).toEqual(dataset.tree);
    const accepted = t.requests("upload").filter(({ status }) => status === 200);
    expect([t.requests("batch").length > 5, accepted.length, left]).toEqual([true, 30 + 4 * 3, 0]);
  });

  test("files that cannot arrive side by side before their links expire go one at a time", async () => {
    t.hub.settings.partLinkSeconds = 1300;
    t.hub.addFault({ kind: "slow", route: "upload", seconds: 400, every: 1 });
    const dataset = fakeDataset(large(6));
    await t.publish(dataset);
    expect(t.hub.tree(REPO)).toEqual(dataset.tree);
  });

  test("a file that never arrives ends the publish, with the cause and no signature", async () => {
    t.hub.addFault({ kind: "expired_link", every: 1 });
    const error = await t.publish(fakeDataset(["a"])).catch((error) => error);
    expect(error.message).toMatch(/No file arrived in 5 tries.*403 \(AccessDenied\)/);
    expect(error.message).not.toContain(t.hub.signature);
  });

  test("Ctrl-C between two rounds is obeyed", async () => {
    const stopping = new AbortController();
    t.hub.addFault({ kind: "expired_link" });
    t.hub.addFault({ kind: "call", route: "upload", skip: 1, run: () => stopping.abort() });
    await expect(t.publish(fakeDataset(["a", "b"]), { signal: stopping.signal })).rejects.toThrow();
    expect(t.requests("commit")).toEqual([]);
  });
});

test.each([
  ...["RequestTimeout", "SlowDown", "InternalError", "IncompleteBody", "BadDigest", "OperationAborted"].map((code) => ({
    kind: "storage_error",
    code,
  })),
  ...["ExpiredToken", "RequestTimeTooSkewed", "NoSuchUpload"].map((code) => ({ kind: "storage_error", code })),
  { kind: "storage_error", code: "InternalError", status: 200 },
  { kind: "expired_link" },
  { kind: "lost_reply" },
])("a whole file, a part and the joining of parts each survive %o", async (fault) => {
  const dataset = fakeDataset(["small", ...large(1)]);
  const [small, parted] = dataset.manifest.sources[0].shards.map(({ sha256 }) => sha256);
  const faults = [{ route: "upload", path: small }, { route: "upload", path: parted }, { route: "complete" }].map(
    (where) => t.hub.addFault({ ...fault, ...where }),
  );
  await t.publish(dataset);
  expect([t.hub.tree(REPO), faults.map(({ struck }) => struck)]).toEqual([dataset.tree, [1, 1, 1]]);
});

test("many parts at once and many rounds raise no warning", async () => {
  const warnings = [];
  const onWarning = (warning) => warnings.push(warning.message);
  process.on("warning", onWarning);
  onTestFinished(() => void process.off("warning", onWarning));
  t.hub.addFault({ kind: "slow", route: "upload", seconds: 400, every: 1 });
  t.hub.addFault({ kind: "storage_error", code: "SlowDown", skip: 80, times: 25 });
  await t.publish(fakeDataset([...many(45), ...large(6, 8000)]), { signal: new AbortController().signal });
  expect([t.requests("batch").length > 10, warnings]).toEqual([true, []]);
});

describe("a server that ignores `private`", () => {
  test("is sent nothing, on the first run or the next, until the repository is private", async () => {
    t.hub.settings.ignoresPrivate = true;
    const dataset = fakeDataset(["a"]);
    for (const options of [{}, {}, { dryRun: true }, { adopt: true, allowRemoval: true }]) {
      await expect(t.publish(dataset, options)).rejects.toThrow("is public, and --public was not given");
    }
    expect([...t.requests("preupload"), ...t.requests("upload"), ...t.requests("commit")]).toEqual([]);
    t.hub.repository(REPO).private = true;
    expect(await t.publish(dataset)).toMatchObject({ private: true });
  });

  test("takes a dataset that is meant to be public, and its next version", async () => {
    t.hub.settings.ignoresPrivate = true;
    await t.publish(fakeDataset(["a"]), { public: true });
    expect(await t.publish(fakeDataset(["b"]))).toMatchObject({ private: false, commits: 1 });
  });
});

test("the result has the visibility that the server reports, whatever was asked for", async () => {
  t.hub.addFault({ kind: "call", route: "commit", run: () => (t.hub.repository(REPO).private = true) });
  expect(await t.publish(fakeDataset(["a"]), { public: true })).toMatchObject({ created: true, private: true });
});
