import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { fetchDataFile } from "./data-files.js";
import { failureOf, noise, useHub } from "./remote/remote.fixture.js";

const context = useHub();
const [OLD, NEW] = [noise(300_000, 1), noise(300_000, 2)];

function fetchFile(location) {
  const { cacheDirectory } = context.options;
  const folders = { baseDirectory: cacheDirectory, filesDirectory: join(cacheDirectory, "files") };
  return fetchDataFile(location, { cacheDirectory, ...folders, owner: "the step language" });
}

async function contentAt(location) {
  const content = readFileSync((await fetchFile(location)).address);
  return content.equals(OLD) ? "old" : content.equals(NEW) ? "new" : "other";
}

async function seedModel(options = {}) {
  context.hub.settings.lfsThreshold = 1000;
  const files = { "README.md": "A model.", "model.bin": OLD, "model_v1.bin": OLD };
  const first = await context.hub.seed("models/acme/lid", files, { tag: "v1", ...options });
  await context.hub.seed("models/acme/lid", { "model.bin": NEW, "a@b.bin": NEW });
  return first;
}

describe("a file of a model's repository", () => {
  test("can be named in any of the usual ways", async () => {
    const first = await seedModel();
    const { url } = context.hub;
    const forms = {
      new: [
        "hf://acme/lid/model.bin",
        "hf://models/acme/lid/model.bin",
        "hf://acme/lid",
        "hf://acme/lid/",
        "hf://acme/lid@main/a@b.bin",
        `${url}/acme/lid`,
        `${url}/acme/lid/resolve/main/model.bin?download=true`,
      ],
      old: [
        "hf://acme/lid/model_v1.bin",
        "hf://acme/lid@v1",
        `hf://acme/lid@${first}/model.bin`,
        "hf://acme/lid/model.bin@v1",
        "hf://acme/lid/resolve/v1/model.bin",
        `${url}/acme/lid/blob/v1/model.bin`,
      ],
    };
    for (const [content, locations] of Object.entries(forms)) {
      for (const location of locations) expect(await contentAt(location), location).toBe(content);
    }
  });

  test("is downloaded once, going on after a cut", async () => {
    await seedModel();
    const cut = context.hub.addFault({ kind: "cut_download" });
    expect(await contentAt("hf://acme/lid/model.bin")).toBe("new");
    await context.hub.seed("models/acme/lid", { "README.md": "A new revision with the same model." });
    expect(await contentAt("hf://acme/lid")).toBe("new");
    const downloads = context.hub.requests.filter(({ route }) => route === "download");
    expect(cut.struck).toBe(1);
    expect(downloads.map(({ range }) => /=0-/.test(range))).toEqual([true, false]);
  });

  test("is fetched again if its copy has been cut or changed", async () => {
    await seedModel();
    const { address } = await fetchFile("hf://acme/lid");
    for (const damaged of [NEW.subarray(0, 1000), OLD]) {
      writeFileSync(address, damaged);
      expect(await contentAt("hf://acme/lid")).toBe("new");
    }
  });

  test("need not be named if it is the only model there", async () => {
    await context.hub.seed("models/acme/one", { "config.json": "{}", "lid.ftz": OLD });
    expect(await contentAt("hf://acme/one")).toBe("old");
    await context.hub.seed("models/acme/one", { "lid.bin": NEW });
    expect((await failureOf(fetchFile("hf://acme/one"))).hint).toContain("lid.bin or lid.ftz");
  });

  test.each([
    ["hf://acme/lid/modle.bin", /matches no file.*model\.bin.*\d\/acme\/lid\/tree/],
    ["hf://acme/lid@v9/model.bin", /hf:\/\/acme\/lid has no revision v9/],
    ["hf://acme/lists/words.txt", /hf:\/\/acme\/lists was not found.*hf:\/\/datasets\//],
    ["hf://lid", /not a Hub location.*hf:\/\/ORG\/NAME\/FILE/],
    ["acme/lid", /no file at.*written hf:\/\/acme\/lid/],
  ])("%s is refused with the cause", async (location, expected) => {
    await seedModel();
    await context.hub.seed("acme/lists", { "words.txt": "kata" });
    const { message, hint } = await failureOf(fetchFile(location));
    expect(`${message} ${hint}`).toMatch(expected);
  });

  test("behind a gate needs access", async () => {
    await seedModel({ gated: true });
    expect((await failureOf(fetchFile("hf://acme/lid"))).hint).toBe(`Ask for access at ${context.hub.url}/acme/lid.`);
    context.hub.grant("models/acme/lid");
    expect(await contentAt("hf://acme/lid")).toBe("new");
  });
});
