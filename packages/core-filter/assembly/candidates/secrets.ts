// Tells whether a text may hold a secret. It may say yes wrongly, and the rules then say no.
import { addTo, isDigit, isIn, isLetter, SECRET_NAMES, TEXT } from "./layout";

/** The last three bytes before `end`, whatever the case of ASCII letters. */
function endingAt(end: usize): u32 {
  return (load<u32>(end - 4) >> 8) | 0x202020;
}

/** Takes the name that is at TEXT. */
export function addSecretName(length: usize): void {
  addTo(SECRET_NAMES, endingAt(TEXT + length));
}

/** Whether the word before this colon or equals sign ends as the name of a secret does. */
export function followsSecretName(address: usize): bool {
  let end = address;
  for (; end > TEXT; end--) {
    const byte: u32 = load<u8>(end - 1);
    // The end of &quot;
    if (load<u32>(end - 4) === 0x3b746f75 && end > TEXT + 6) end -= 5;
    else if (byte > 0x27 && byte !== 0x2a && byte !== 0x2c && byte !== 0x3e && byte !== 0x5c && byte !== 0x60) break;
  }
  return isIn(SECRET_NAMES, endingAt(end));
}

function isWordByte(byte: u32): bool {
  return isLetter(byte) || isDigit(byte) || byte === 0x2d || byte === 0x5f;
}

/** Where the word that `isInSecretWord` last read ends. */
export let wordEnd: usize = 0;

export function forgetWord(): void {
  wordEnd = 0;
}

/** Whether the word around this place could be a token, or follows a secret's name. A slug has only short pieces. */
export function isInSecretWord(address: usize): bool {
  let start = address;
  while (isWordByte(load<u8>(start - 1))) start--;
  let letters = 0;
  let marks = 0;
  let capitals = 0;
  let piece = 0;
  let longest = 0;
  for (wordEnd = start; isWordByte(load<u8>(wordEnd)); wordEnd++) {
    const byte: u32 = load<u8>(wordEnd);
    letters += i32(isLetter(byte));
    marks += i32(isDigit(byte) || byte === 0x5f);
    capitals += i32(byte - 0x41 < 26);
    piece = byte === 0x2d || byte === 0x5f ? 0 : piece + 1;
    longest = max(longest, piece);
  }
  if (load<u32>(start - 4) === 0x20736920 && followsSecretName(start - 3)) return true;
  if (wordEnd - start >= 6 && followsSecretName(start)) return true;
  return (
    wordEnd - start >= 16 &&
    letters > 1 &&
    (marks > 0 || capitals >= 4 || load<u8>(start, 2) === 0x2d) &&
    (longest >= 12 || capitals >= 4 || (load<u8>(start - 1) === 0x20 && followsBearer(start)))
  );
}

function followsBearer(start: usize): bool {
  return load<u32>(start - 5) === 0x72657261;
}

function isNameByte(byte: u32): bool {
  return isWordByte(byte) || byte === 0x2e || byte === 0x5b || byte === 0x5d;
}

/** Whether the name before this equals sign follows one of ? & ; # or an escape. */
export function endsParameterName(address: usize): bool {
  let at = address - 1;
  while (at >= TEXT && isNameByte(load<u8>(at))) at--;
  const byte: u32 = load<u8>(at);
  return at >= TEXT && (byte === 0x3f || byte === 0x3b || byte === 0x23 || byte - 0x25 < 2);
}

/** Whether an at sign follows the second slash of // before a third slash or a space does. */
export function startsUserInfo(address: usize): bool {
  let at = address + 2;
  while (load<u8>(at) > 0x20 && load<u8>(at) !== 0x2f && load<u8>(at) !== 0x40) at++;
  return load<u8>(at) === 0x40;
}
