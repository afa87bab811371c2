import { maskCredentials } from "./credentials.js";
import type { Masked } from "./masked.js";
import type { MaskedAs } from "./masking.js";
import { maskRulesOf } from "./rules.js";
import { maskerOf, maskInTurn } from "./text-masker.js";

export interface MaskedUrl extends Masked {
  /** The form whose hash finds the row. It keeps its tokens, which tell pages apart, and must never be shown. */
  readonly identity: string;
}

export type UrlMasker = (url: string) => MaskedUrl;

/** A password may hold an at sign, and even a slash if what follows the colon is no port. */
const USER_INFO = /^((?:[a-z][a-z\d+.-]*:)?\/\/)(?:[^/?#]*|[^/?#:@[]*:(?!\d*[/?#])[^@]*)@/i;

/** For a row's own URL. A user name and password are left out, since a mask in their place would not parse. */
export function createUrlMasker(maskedAs: MaskedAs): UrlMasker {
  const maskDetails = maskerOf(maskRulesOf(maskedAs), false);
  return (url) => {
    const bare = url.includes("@") ? url.replace(USER_INFO, "$1") : url;
    const removed = bare === url ? 0 : 1;
    const withoutCredentials = /[=%@]/.test(bare) ? maskCredentials(bare, true) : { text: bare, count: 0 };
    const { text, count } = maskDetails(withoutCredentials.text);
    const identity =
      withoutCredentials.count === 0
        ? text
        : maskInTurn(bare, (form) => maskCredentials(form, true, "password"), maskDetails).text;
    return { text, count: removed + withoutCredentials.count + count, identity };
  };
}

/**
 * Gives the forms under which indexes and blocks may hold a URL's hash. Those that version 0.1 stored have a form
 * that keeps its passwords.
 */
export function createUrlForms(maskedAs: MaskedAs): (url: string) => string[] {
  const maskUrl = createUrlMasker(maskedAs);
  const maskDetails = maskerOf(maskRulesOf(maskedAs), false);
  return (url) => {
    const { identity, count } = maskUrl(url);
    return count === 0 ? [identity] : [...new Set([identity, maskDetails(url).text])];
  };
}
