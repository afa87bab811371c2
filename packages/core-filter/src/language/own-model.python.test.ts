import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { cleanerOf, INDONESIAN, MALAY, PROSE, SLANG } from "../texts.fixture.js";
import { LidIdentifier } from "./lid-identifier.js";
import { loadIdentifier } from "./load-identifier.js";

/** Trains models, and notes native fastText's score for each label of each text. */
const TRAIN = `
import fasttext, json
texts = json.load(open("texts.json", encoding="utf8"))
scores = {}
def save(model, name):
    model.save_model(name)
    scores[name] = [dict(zip(*model.predict(text, k=-1))) for text in texts]
def train(**design):
    return fasttext.train_supervised("train.txt", epoch=3, lr=0.5, thread=1, seed=1, verbose=0, **design)
like_lid = train(dim=16, minn=2, maxn=4, loss="hs")
save(like_lid, "like-lid.bin")
like_lid.quantize(cutoff=1000)
save(like_lid, "like-lid.ftz")
other = train(dim=10, minn=3, maxn=5, wordNgrams=2, bucket=2000)
save(other, "other.bin")
other.quantize(qnorm=True)
save(other, "other.ftz")
pruned = train(dim=23, minn=1, maxn=3, wordNgrams=3, bucket=5000, loss="ova")
pruned.quantize(cutoff=2000, dsub=5)
save(pruned, "pruned.ftz")
# fastText quantises an output matrix only if it has 256 rows.
with open("train.txt", "a") as lines:
    lines.writelines(f"__label__rare{number} kata{number}\\n" for number in range(300))
many = train(dim=12, minn=2, maxn=5, bucket=3000)
many.quantize(qnorm=True, qout=True, dsub=8)
save(many, "many-labels.ftz")
json.dump(scores, open("scores.json", "w"), default=float)
`;

const folder = mkdtempSync(join(tmpdir(), "pustaka-models-"));
const labelled = Object.entries({ ind_Latn: INDONESIAN.replaceAll("\n", " "), zsm_Latn: MALAY, ...PROSE });
const texts = [...labelled.map(([, text]) => text), SLANG];

beforeAll(() => {
  const lines = labelled.map(([label, text]) => `__label__${label} ${text}\n`);
  writeFileSync(join(folder, "train.txt"), lines.join("").repeat(50));
  writeFileSync(join(folder, "texts.json"), JSON.stringify(texts));
  // On one thread, fastText sets only a tenth of its first weights. This has glibc clear the rest, which might be NaN.
  const env = { ...process.env, MALLOC_PERTURB_: "255" };
  execFileSync(process.env.PUSTAKA_PYTHON ?? "python3", ["-c", TRAIN], { cwd: folder, env });
});
afterAll(() => rmSync(folder, { recursive: true }));

test.each(["like-lid.bin", "like-lid.ftz", "other.bin", "other.ftz", "pruned.ftz", "many-labels.ftz"])(
  "%s scores as in native fastText",
  async (name) => {
    const model = join(folder, name);
    const identifier = await loadIdentifier(model);
    expect(identifier instanceof LidIdentifier).toBe(name === "like-lid.ftz");
    const native = JSON.parse(readFileSync(join(folder, "scores.json"), "utf8"))[name];
    for (const [index, text] of texts.entries()) {
      identifier.read(Buffer.from(text));
      for (const [position, label] of identifier.labels.entries()) {
        expect(identifier.score(position)).toBeCloseTo(native[index][`__label__${label}`] ?? 0, 4);
      }
    }
    const cleaner = await cleanerOf("classic", { language: { model, label: "ind_Latn" } });
    expect(cleaner.clean(INDONESIAN).languageScore).toBeCloseTo(native[0].__label__ind_Latn, 4);
  },
);
