import { sizeOf } from "../script-sizes.js";
import { findLanguage } from "./find-language.js";

/** Whether the language is written in a script that puts no space between words, going by its commonest ones. */
export function isWrittenWithoutSpaces(code: string): boolean {
  return (findLanguage(code)?.words ?? []).some((list) => sizeOf(list.trim().charAt(0)).words > 0);
}
