import { expect, test } from "vitest";
import { createIdMasker, createMasker, createUrlForms, createUrlMasker } from "./index.js";

// Every value here is made up. «» marks a credential.
const WITH_CREDENTIALS = [
  "https://contoh.id/a?page=2&access_token=«abc»&lang=id",
  "https://contoh.id/a?X-Amz-Credential=«AKIA%2F2024%2Fs3»&X-Amz-Expires=900&X-Amz-Signature=«9fa0b3»",
  "https://contoh.id/a?sv=2024&sig=«a%2Bb%3D»",
  "https://contoh.id/a?apiKey=«k1»&API_KEY=«k2»&client_secret=«k3»&user%5Bpassword%5D=«hunter2»",
  "https://contoh.id/rapat?passkey=«4821»&access_code=«rahasia»",
  "https://contoh.id/masuk?user=budi&pwd=«pässwort»",
  "https://contoh.id/cb#access_token=«ya.29-x»&token_type=bearer",
  "https://contoh.id/#/cb?code=«4f9Xk2LmQ8rT1vZw»",
  "https://contoh.id/a;jsessionid=«A1B2C3»?x=1",
  "https://contoh.id/a?PHPSESSID=«abcdef»&sid=«a1b2c3»",
  "https://contoh.id/showthread.php?s=«0123456789abcdef0123456789abcdef»&t=12",
  "https://contoh.id/a?x=1&amp;token=«abc»",
  "https://contoh.id/go?next=https%3A%2F%2Fb.id%2F%3Ftoken%3D«abc»%26page%3D2&x=1",
  "https://contoh.id/a?key=«AIzaSyA1b2C3d4E5f6G7h8»&t=«eyJhbGciOiJIUzI1NiJ9.e30.abc»",
  `https://contoh.id/a?token=«${"aB3".repeat(900)}»&x=1`,
];
const ORDINARY = [
  "https://contoh.id/cari?key=harga-beras-2019&keyword=token&s=pemilu2019&code=ID&sid=12345&session=2019",
  "https://contoh.id/cari?key=Pemilihan+Umum+2019&author=budi&passage=3&token=&design=a1b2c3d4e5f6g7",
  "https://www.youtube.com/watch?v=dQw4w9WgXcQ&list=PL9tY0BWXOZFu8MzzbNVtUvHs0cQ_gZ03m#t=12",
  "https://contoh.id:8080/@budi/tulisan?id=550e8400-e29b-41d4-a716-446655440000",
];

const maskUrl = createUrlMasker("id");
const maskText = createMasker("id");
const maskId = createIdMasker("id");

test.each(WITH_CREDENTIALS)("masks the credentials of %s, as a URL, an id or in a text", (marked) => {
  const url = marked.replace(/[«»]/g, "");
  const expected = { text: marked.replace(/«[^»]*»/g, "[SECRET]"), count: marked.split("«").length - 1 };
  expect(maskUrl(url)).toMatchObject(expected);
  expect(maskId(url)).toEqual(expected);
  expect(maskText(`Buka (${url}), atau ${url}.`).text).toBe(`Buka (${expected.text}), atau ${expected.text}.`);
  expect([maskUrl(expected.text).count, maskText(`Buka ${expected.text}`).count]).toEqual([0, 0]);
});

test.each(ORDINARY)("leaves %s", (url) => {
  expect(maskUrl(url)).toEqual({ text: url, count: 0, identity: url });
  expect(maskText(`Buka ${url}`).count).toBe(0);
});

test.each(["budi:sandi", "budi:p@ss", "budi:a/b#c", "ghp_token"])("leaves %s@ out of a row's URL", (userInfo) => {
  const bare = "https://contoh.id/a";
  expect(maskUrl(`https://${userInfo}@contoh.id/a`)).toEqual({ text: bare, count: 1, identity: bare });
});

test("masks a password before a host in a text, and leaves code", () => {
  expect(maskText("Pakai postgres://budi:sandi@db.contoh.id/a atau ftp://a:b@10.0.0.1").text).toBe(
    "Pakai postgres://[SECRET]@db.contoh.id/a atau ftp://[SECRET]@10.0.0.1",
  );
  expect(maskText('x=1;token=next(); url + "?token=" + token; `?token=$' + "{token}`").count).toBe(0);
});

test("a URL is known by its tokens, and never by its passwords", () => {
  const url = "https://contoh.id/a?token=abc&password=hunter2&hp=081234567890";
  const identity = "https://contoh.id/a?token=abc&password=[SECRET]&hp=[TELEPON]";
  expect(maskUrl(url).identity).toBe(identity);
  expect(createUrlForms("id")(url)).toEqual([identity, identity.replace("[SECRET]", "hunter2")]);
});

// Quadratic work on any of these would run far past the test's time limit.
test.each(["?a=", "?token=", ";token=a", "?key=a-", "://a", "%3Fa%3D", ";a"])(
  "gets through a long run of %j",
  (unit) => {
    const text = `https://contoh.id/${unit.repeat(100_000 / unit.length)}&token=abc`;
    for (const masked of [maskUrl(text), maskText(`@ ${text}`)]) expect(masked.text).toMatch(/=\[SECRET\]$/);
  },
);
