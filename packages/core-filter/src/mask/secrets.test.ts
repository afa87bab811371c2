import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { createIdMasker, createMasker, createValueMasker } from "./index.js";

// The secrets are put together here, so that no scanner takes them for real ones.
function random(length: number, seed = ""): string {
  return createHash("sha512").update(`${seed}${length}`).digest("base64").replace(/[+/=]/g, "").slice(0, length);
}

function armour(edge: string, kind = "RSA PRIVATE"): string {
  return `-----${edge} ${kind} KEY-----`;
}

const mask = createMasker("en");
const lines = [random(64, "a"), random(64, "b"), `${random(6)}==`];
const TOKENS = [
  ["ghp", random(36)].join("_"),
  ["ghp", "a".repeat(36)].join("_"),
  ["sk", "proj", random(48)].join("-"),
  ["sk", "live", random(24)].join("_"),
  ["xoxb", "1234567890", "4155550134", random(24)].join("-"),
  ["AK", "IA", "QWERTYUIOPASDFGH"].join(""),
  [`ey${"J"}${random(17)}`, random(40), random(43)].join("."),
];

test.each(TOKENS)("masks token %#, in a text, an id and a carried value", (token) => {
  expect(mask(`Use "${token}", or ${token}.`)).toEqual({ text: 'Use "[SECRET]", or [SECRET].', count: 2 });
  expect([createIdMasker("en")(token).text, createValueMasker("en")(token).text]).toEqual(["[SECRET]", "[SECRET]"]);
});

test.each([
  `API_KEY=«${random(32)}»`,
  `{"clientSecret": "«${random(20)}»"}`,
  `aws_secret_access_key = «${random(12)}/${random(27)}»`,
  `-H "Authorization: Bearer «${random(30)}»"`,
  `My API key is «${random(24)}».`,
  "Password: «83920175»",
  "login --password «hunter2x» now",
  "<password>«hunter2x»</password>",
  "define('DB_PASSWORD', '«hunter2x»');",
  `SECRET_KEY = '«${random(20)}(+*${random(12)}»'`,
  "Password:\n«hunter2!»",
  `«${[armour("BEGIN"), ...lines, armour("END")].join("\n")}» and more`,
  `"«${[armour("BEGIN", "PRIVATE"), ...lines, armour("END", "PRIVATE")].join("\\n")}»\\n"`,
  `«${[armour("BEGIN", "OPENSSH PRIVATE"), lines[0], lines[1]].join("\n")}»\nThe page ends here.`,
])("masks secret %#, and nothing more in a second pass", (marked) => {
  const text = marked.replace(/«[^»]*»/g, "[SECRET]");
  expect(mask(marked.replace(/[«»]/g, ""))).toEqual({ text, count: 1 });
  expect(mask(text).count).toBe(0);
});

test.each(["ssh://<user>:<password>@proxy-1", 'password = "%(password)s"', "password: 123456"])("leaves %j", (text) => {
  expect(mask(text).text).toBe(text);
});

test("knows a password by its name in the language", () => {
  expect(createMasker("zh")("密码：abc12345。").text).toBe("密码：[SECRET]。");
});

test.each([
  "api_key = YOUR_API_KEY; token: <your-token>; Authorization: Bearer $TOKEN; secret: process.env.CLIENT_SECRET_2",
  "curl https://a.example/?api_key=YOUR_API_KEY&token=xxxxxxxx postgres://user:password@db.example.com/a",
  `ghp_${"x".repeat(36)} sk-learn-compatible-estimators token = getAccessTokenFromTheStore2(a) password: Uint8Array`,
  `key: "${createHash("md5").update("a").digest("hex")}", integrity sha512-${random(80)}, password: required`,
  [armour("BEGIN"), "...", armour("END")].join("\n"),
  [armour("BEGIN", "PUBLIC"), ...lines, armour("END", "PUBLIC")].join("\n"),
])("leaves code and placeholders %#", (text) => {
  expect(mask(text).text).toBe(text);
});

// Quadratic work on any of these would run far past the test's time limit.
test.each(["token=", "eyJ", "sk-", armour("BEGIN"), "password: ", "a_", " ", "Bearer "])(
  "gets through a long run of %j",
  (unit) => {
    const text = `token ${unit.repeat(200_000 / unit.length)} , ${TOKENS[0]}`;
    expect(mask(text).text).toMatch(/, \[SECRET\]$/);
  },
);
