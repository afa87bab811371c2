import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { createIdMasker } from "./index.js";

// Every value here is made up.
test.each([
  ["id", "budi_s@contoh.id", "[EMAIL]"],
  ["id", "081234567890", "[TELEPON]"],
  ["id", "user_6281234567890_17", "user_[TELEPON]_17"],
  ["id", "Chat with +62 812-3456-7890.txt", "Chat with [TELEPON].txt"],
  ["id", "scan/ktp_3171014508900001.txt", "scan/ktp_[NIK].txt"],
  ["id", "4111-1111-1111-1111", "[KARTU]"],
  ["tr", "dosya_10000000146", "dosya_[TCKN]"],
  ["en", "+442079460958", "[PHONE]"],
])("in %s, masks the id %s", (language, id, masked) => {
  expect(createIdMasker(language)(id)).toEqual({ text: masked, count: 1 });
});

test.each(["id", "tr", "en"])("in %s, leaves ordinary ids", (language) => {
  const hashes = Array.from({ length: 3000 }, (_, n) => createHash("md5").update(`${n}`).digest("hex"));
  const ids = [
    ...["1213744300", "1628123456789012345", "4111111111111111", "6281234567", "0312345678", "2019/1234"],
    ...[
      "<urn:uuid:08123456-7890-41d4-a716-081234567890>",
      "ab081234567890cdef12",
      "https://contoh.id/haber/17291716060",
    ],
    "CC-MAIN-20240220211055-20240221001055-00000.warc.wet.gz",
    ...hashes,
    ...hashes.map((hash) => hash.replace(/(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-")),
    ...hashes.map((hash) => String(BigInt(`0x1${hash.slice(0, 15)}`))),
  ];
  const mask = createIdMasker(language);
  expect(ids.filter((id) => mask(id).text !== id)).toEqual([]);
});
