import { type CredentialKind, credentialKindOf } from "./credential-names.js";
import type { Masked } from "./masked.js";
import { isPlaceholder } from "./placeholders.js";
import { SECRET_TOKEN } from "./tokens.js";

/** What follows `?`, `&`, `;` or `#`, up to its equals sign. In a URL that lies inside another, these are escaped. */
const PARAMETER = /(?:[?&;#]|%(?:25)?(?:3F|26|23))((?:[\w.[\]-]|%5[BDF]|%2[DE]){1,64})(=|%(?:25)?3D)/gi;
/** Among other words, a value ends where a URL can hardly go on, and leaves the sentence its punctuation. */
const VALUE_IN_TEXT = /[\w%+/=~!$*@:.,\p{Script=Latin}-]*[\w+/=~*\p{Script=Latin}-]/uy;
const VALUE_IN_URL = /(?:[^&#;]|;(?![\w-]+=))+/y;
const NEXT_ESCAPED_PARAMETER = /%(?:25)?(?:26|23)/;
const USER_INFO = /(?<=:\/\/)[^\s/?#"<>[\]]{1,2048}(?=@[\w[])/g;
/** A name without a password is a credential only if it is too long to be a name. */
const TOKEN_AS_NAME = /^[\w-]{20,}$/;
const ONE_URL = /^(?:[a-z][a-z\d+.-]*:)?\/\/[^\s"]+$/i;
const LONGEST_PATH = 2048;

/** Code has `a&key=b` too, so in a text only what follows a `?`, a `#` or a path in the same word is a parameter. */
function isInUrl(text: string, separator: number): boolean {
  for (let at = separator; at >= Math.max(0, separator - LONGEST_PATH); at--) {
    if (text.charCodeAt(at) <= 0x20) return false;
    if ("?#/%".includes(text[at]!)) return true;
  }
  return separator > LONGEST_PATH;
}

function maskParameters(text: string, isUrl: boolean, only: CredentialKind | undefined): Masked {
  const valuePattern = isUrl ? VALUE_IN_URL : VALUE_IN_TEXT;
  let output = "";
  let copied = 0;
  let count = 0;
  PARAMETER.lastIndex = 0;
  for (let found = PARAMETER.exec(text); found; found = PARAMETER.exec(text)) {
    const start = PARAMETER.lastIndex;
    const valueWithin = (length: number): string => {
      valuePattern.lastIndex = 0;
      const value = valuePattern.exec(text.slice(start, start + length))?.[0] ?? "";
      if (found[2] !== "=") return value.split(NEXT_ESCAPED_PARAMETER, 1)[0]!;
      // `;jsessionid=` stands in the path, before the query.
      return found[0].startsWith(";") ? value.split("?", 1)[0]! : value;
    };
    // Its start is enough to judge a value by, and reading each one to its end could take quadratic time.
    const head = valueWithin(128);
    const kind = head === "" || head.startsWith(SECRET_TOKEN) ? undefined : credentialKindOf(found[1]!, head);
    if (kind === undefined || (only && kind !== only) || !(isUrl || isInUrl(text, found.index))) continue;
    if (!isUrl && isPlaceholder(head)) continue;
    output += text.slice(copied, start) + SECRET_TOKEN;
    copied = PARAMETER.lastIndex = start + (head.length < 64 ? head : valueWithin(text.length)).length;
    count++;
  }
  return { text: output + text.slice(copied), count };
}

/** Masks the passwords, tokens, signatures, keys and session ids in the URLs of a text. */
export function maskCredentials(text: string, isUrl = ONE_URL.test(text), only?: CredentialKind): Masked {
  let count = 0;
  const withoutUsers = !text.includes("@")
    ? text
    : text.replace(USER_INFO, (userInfo) => {
        if (!userInfo.includes(":") && !TOKEN_AS_NAME.test(userInfo)) return userInfo;
        if (!isUrl && isPlaceholder(userInfo.slice(userInfo.indexOf(":") + 1))) return userInfo;
        count++;
        return SECRET_TOKEN;
      });
  const masked = maskParameters(withoutUsers, isUrl, only);
  return { text: masked.text, count: count + masked.count };
}
