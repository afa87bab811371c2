import { maskCredentials } from "./credentials.js";
import { type Masked, type Masker, maskInTurn } from "./masked.js";
import { type MaskedAs, maskingOf } from "./masking.js";
import { firstRulesOf, maskRulesOf } from "./rules.js";
import { maskKnownTokens } from "./secrets.js";
import { maskerOf } from "./text-masker.js";

export interface MaskedUrl extends Masked {
  /**
   * The form whose hash finds the row, which must never be shown. It keeps its tokens, which tell pages apart. It is
   * masked by the first rules alone, so that neither later rules nor other regions take a row from under its block.
   */
  readonly identity: string;
}

export type UrlMasker = (url: string) => MaskedUrl;

/** A password may hold an at sign, and even a slash if what follows the colon is no port. */
const USER_INFO = /^((?:[a-z][a-z\d+.-]*:)?\/\/)(?:[^/?#]*|[^/?#:@[]*:(?!\d*[/?#])[^@]*)@/i;

const MAY_HOLD_TOKEN = /[A-Z_]|[^/.-]{16}/;
/** The first rules need an at sign in some spelling, or eight digits in a row. */
const MAY_HOLD_DETAIL = /[@%&([{]|\d(?:[^a-z\d/]*\d){7}/i;
/** In a plain path, later rules take nothing but mobile numbers. */
const MAY_HOLD_MORE = /[=@&%+]|[^!-~]|:(?!\/\/)|(?<!\d)(?:0|62|90)\D?[58](?:[^\d/]?\d){7}/;

function onlyIf(sign: RegExp, mask: Masker): Masker {
  return (text) => (sign.test(text) ? mask(text) : { text, count: 0 });
}

/** For a row's own URL. A user name and password are left out, since a mask in their place would not parse. */
export function createUrlMasker(maskedAs: MaskedAs): UrlMasker {
  const rules = maskRulesOf(maskedAs);
  const first = firstRulesOf(maskingOf(maskedAs).languages[0]!);
  const maskIdentity = maskerOf(first, false);
  // What the first rules mask is always masked, so a URL that differs from its identity has a token to carry its hash.
  const maskers = [
    onlyIf(MAY_HOLD_TOKEN, maskKnownTokens),
    onlyIf(MAY_HOLD_DETAIL, maskerOf({ ...first, tokens: rules.tokens }, false)),
    onlyIf(MAY_HOLD_MORE, maskerOf(rules, false)),
  ];
  return (url) => {
    const bare = url.includes("@") ? url.replace(USER_INFO, "$1") : url;
    const removed = bare === url ? 0 : 1;
    const withoutCredentials = /[=%@]/.test(bare) ? maskCredentials(bare, true) : { text: bare, count: 0 };
    const details = maskInTurn(withoutCredentials.text, ...maskers);
    const count = withoutCredentials.count + details.count;
    const identity =
      count === 0 ? bare : maskInTurn(bare, (form) => maskCredentials(form, true, "password"), maskIdentity).text;
    return { text: details.text, count: removed + count, identity };
  };
}

/**
 * Gives the forms under which indexes and blocks may hold a URL's hash. Those that version 0.1 stored have a form
 * that keeps its passwords.
 */
export function createUrlForms(maskedAs: MaskedAs): (url: string) => string[] {
  const maskUrl = createUrlMasker(maskedAs);
  const maskDetails = maskerOf(firstRulesOf(maskingOf(maskedAs).languages[0]!), false);
  return (url) => {
    const { identity, count } = maskUrl(url);
    return count === 0 ? [identity] : [...new Set([identity, maskDetails(url).text])];
  };
}
