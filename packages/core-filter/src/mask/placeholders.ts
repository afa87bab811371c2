/** What stands where a reader is to put a secret of their own: `YOUR_API_KEY`, `my-token`, `$TOKEN`, `xxxxxxxx`. */
const PLACEHOLDER = new RegExp(
  [
    String.raw`x{5}|X{5}|\*{3}|\.{3}|^\$[A-Za-z_{(]+\}?$|^%(?:s|\w+%)$|^[{<]|^%(?:3C|7B)`,
    "^[A-Z]+(?:[_-][A-Z]+\\d?)+$|^(?:TOKEN|KEY|APIKEY|SECRET|PASSWORD)$",
    "(?:^|[_.-])(?:[Yy]our|YOUR|[Ii]nsert|INSERT|[Rr]eplace|REPLACE)|[_-](?:here|HERE)$",
    "[Ee]xample|[Pp]laceholder|[Cc]hange[_-]?[Mm]e|[Rr]edacted|REDACTED",
    "^(?:(?:my|the|some|a)[_-]?)?(?:(?:api|access|auth|secret)[_-]?)?(?:[Tt]oken|[Kk]ey|[Pp]ass(?:word|wd)?|pwd?)$",
  ].join("|"),
);

export function isPlaceholder(value: string): boolean {
  return PLACEHOLDER.test(value);
}
