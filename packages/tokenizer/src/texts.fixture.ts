import fc from "fast-check";

/** Model-written. */
export const SENTENCES = [
  "Pemerintah kota membangun jembatan baru di atas sungai itu pada tahun 2019.",
  "Harga beras naik menjadi Rp 12.500 per kilogram, kata pedagang di pasar.",
  "Para siswa membaca buku di perpustakaan sekolah setiap hari Jumat.\n\nMereka senang.",
  "Laporan pertanggungjawaban itu belum diserahkan — “kami masih menunggu,” ujarnya 😀",
  "İstanbul'da mahkeme, davanın reddine oybirliğiyle karar verdi.",
  "function sum(values) {\n    return values.reduce((a, b) => a + b, 0);\n}\n",
];

/** Both sides of every edge of the classes, and what tokenizers tend to trip on. */
const EDGES = [
  0, 8, 9, 0xa, 0xd, 0xe, 0x1c, 0x1f, 0x20, 0x21, 0x2f, 0x30, 0x39, 0x3a, 0x40, 0x41, 0x5a, 0x5b, 0x60, 0x61, 0x7a,
  0x7b, 0x7f, 0x80, 0x85, 0xa0, 0xbf, 0xc0, 0x301, 0x1fff, 0x2000, 0x2028, 0x2fff, 0x3000, 0x303f, 0x3040, 0xa98f,
  0xfdff, 0xfe00, 0xfeff, 0xffff, 0x10000, 0x1efff, 0x1f000, 0x1ffff, 0x20000, 0x10ffff,
].map((point) => String.fromCodePoint(point));

const fragment = fc.oneof(
  fc.constantFrom(...EDGES),
  fc.constantFrom(" ", "  ", "\r\n", "<eos>", "<pad>", "'s", ...SENTENCES.join(" ").split(" ")),
  fc.string({ unit: "binary", maxLength: 3 }),
  fc
    .tuple(fc.constantFrom(" ", "an", ...EDGES), fc.constantFrom(5, 7, 14, 15, 16, 21, 62, 63, 64, 65, 66, 128, 129))
    .map(([unit, times]) => unit.repeat(times)),
);

export const awkwardText = fc.array(fragment, { maxLength: 12 }).map((fragments) => fragments.join(""));

export const TRAINING_TEXTS = [
  ...Array.from({ length: 20 }, (_, n) => SENTENCES.map((sentence) => `${sentence} ${n}`)).flat(),
  ...fc.sample(awkwardText, { seed: 2, numRuns: 300 }),
];
