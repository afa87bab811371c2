import { createHash } from "node:crypto";

// Model-written Indonesian, put together by a seeded generator: every number gives another text that passes the filters.
const WHO = [
  "Para petani",
  "Sejumlah warga",
  "Pemerintah daerah",
  "Kepala sekolah",
  "Seorang pedagang",
  "Petugas kesehatan",
  "Kelompok nelayan",
  "Pengelola pasar",
];
const DOES = [
  "sudah memperbaiki",
  "akan membangun",
  "sedang memeriksa",
  "mulai membersihkan",
  "berencana menambah",
  "belum bisa menggunakan",
  "ikut menjaga",
];
const WHAT = [
  "jalan menuju desa",
  "saluran air yang rusak",
  "gedung perpustakaan",
  "tempat penyimpanan beras",
  "jembatan di dekat sungai",
  "lapangan olahraga",
  "kantor kecamatan",
];
const WHY = [
  "karena hujan turun sepanjang minggu",
  "agar kegiatan masyarakat tidak terganggu",
  "setelah mendapat bantuan dari kabupaten",
  "dengan uang yang dikumpulkan bersama",
  "sebelum musim kemarau tiba",
];

export function article(number: number, sentences = 5): string {
  let state = (Math.imul(number + 1, 0x9e3779b1) ^ 0x5bd1e995) >>> 0;
  const pick = (choices: string[]) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return choices[(state >>> 16) % choices.length];
  };
  const body = Array.from({ length: sentences }, () => `${pick(WHO)} ${pick(DOES)} ${pick(WHAT)} ${pick(WHY)}.`);
  return `${body.join(" ")}\nLaporan ini tercatat dengan nomor ${number}.`;
}

/** Rows with an id, a URL and a text, for the numbers from `first` up to but not including `end`. */
export function articles(first: number, end: number) {
  return Array.from({ length: end - first }, (_, offset) => {
    const number = first + offset;
    return { id: String(number), url: `https://kabar.example/${number}`, text: article(number) };
  });
}

/** 4.8 kB of a seeded choice among 4,096 words, since the articles alone would compress to almost nothing. */
export function noise(seed: string): string {
  const letters = createHash("shake128", { outputLength: 2400 }).update(seed).digest("base64");
  return letters.replace(/../g, "$& ");
}
