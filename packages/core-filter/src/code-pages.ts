/** The characters that Windows-1252 has for the bytes 0x80 to 0x9F. The five that it leaves unused stay controls. */
export const WINDOWS_PUNCTUATION = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";

/** The characters that Mac Roman has for the bytes 0x80 to 0xFF. */
export const MAC_ROMAN =
  "ÄÅÇÉÑÖÜáàâäãåçéèêëíìîïñóòôöõúùûü†°¢£§•¶ß®©™´¨≠ÆØ∞±≤≥¥µ∂∑∏π∫ªºΩæø" +
  "¿¡¬√ƒ≈∆«»…\xa0ÀÃÕŒœ–—“”‘’÷◊ÿŸ⁄€‹›ﬁﬂ‡·‚„‰ÂÊÁËÈÍÎÏÌÓÔ\uf8ffÒÚÛÙıˆ˜¯˘˙˚¸˝˛ˇ";

/** Read as Latin-1, Windows-1252's punctuation becomes the controls U+0080 to U+009F. This gives it back. */
export function windowsCharacterOf(control: string): string {
  return WINDOWS_PUNCTUATION[control.charCodeAt(0) - 0x80] ?? control;
}
