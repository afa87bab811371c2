import { likelyCodeSpans } from "./code-spans.js";

/** Each piece of code becomes a space. */
export function withoutCode(text: string): string {
  let prose = "";
  let from = 0;
  for (const { start, end } of likelyCodeSpans(text)) {
    prose += `${text.slice(from, start)} `;
    from = end;
  }
  return prose + text.slice(from);
}

/** What stands in the brackets after a link's text. An address may hold a pair of its own. */
const TARGET = String.raw`(?:\((?:[^()\n]|\([^()\n]{0,200}\)){1,2000}\)|\[[^[\]\n]{0,200}\])`;

const IMAGE = new RegExp(String.raw`!\[[^[\]\n]{0,300}\](?:${TARGET})?`, "g");
const LINK = new RegExp(String.raw`\[([^[\]]{0,300})\]${TARGET}|<a\s[^<>]{0,2000}>([^<>]{0,300})</a>`, "g");
const LINK_DEFINITION = /^ {0,3}\[[^[\]\n]{1,200}\]:[ \t]+\S.*/gm;
const HTML = /<\/?[a-z][a-z\d]*(?:\s[^<>]{0,2000})?\/?>|<!--[^<>]{0,2000}-->|&#?\w{2,8};/gi;
const ADDRESS = /<?\bhttps?:\/\/\S+/g;
/** A spacer, the rule of a table or a heading, or the braces that close a block. */
const RULE = /^[-=_*~#+|:.\\{}[\]();, \t·•–—―…※★☆♦＊＝～＿－・\u2500-\u25ff]+$/gm;
const TABLE_ROW = /^.*\|.*$/gm;
const HAS_TABLE = /^[ \t|:]*-{2,}[ \t:]*[|+][-+ \t|:]*$/m;
/** The sign of a heading, a list item or a quotation. */
const LINE_SIGN = /^[ \t]*(?:(?:#{1,6}|[-*+>]|\[[ x]\])[ \t]+){1,3}/gm;
const EMPHASIS = /(\*{1,2}|_{1,2})(?=[\p{L}\p{N}])([^*_\n]{1,200})\1/gu;

/** What a reader of a Markdown page would read as its sentences, with and without the text of its links. */
export function proseOf(text: string): { withLinks: string; withoutLinks: string } {
  const linked = withoutCode(text).replace(LINK_DEFINITION, "").replace(IMAGE, " ");
  const hasTable = HAS_TABLE.test(linked);
  const withoutSigns = (marked: string): string =>
    marked
      .replace(HTML, " ")
      .replace(ADDRESS, " ")
      .replace(TABLE_ROW, (row) => (hasTable ? row.replaceAll("|", " ") : row))
      .replace(EMPHASIS, "$2")
      .replace(RULE, "")
      .replace(LINE_SIGN, "");
  return {
    withLinks: withoutSigns(linked.replace(LINK, "$1$2")),
    withoutLinks: withoutSigns(linked.replace(LINK, " ")),
  };
}
