import { parseAddress } from "@pustaka/io";
import xxhash from "xxhash-wasm";
import { hashInTag, withHashTag } from "./hash-tag.js";

export interface RowHasher {
  id(id: string): bigint;
  /** Takes the masked URL. Scheme, `www.`, the host's letter case and a trailing slash make no difference. */
  url(url: string): bigint;
  /** The masked id, with a tag that gives it the hash of the unmasked one. */
  tagId(masked: string, id: string): string;
  /** The same for a URL, which needs a tag only if its page has another name than its identity gives. */
  tagUrl(masked: string, identity: string): string;
}

export interface Hasher extends RowHasher {
  page(page: string): bigint;
  host(host: string): bigint;
  /** Two independent hashes. */
  key(key: string): [bigint, bigint];
}

const TOKEN = /\[[A-Z]+\]/;

let loading: Promise<Hasher> | undefined;

// The seeds are part of the stored format. They keep a domain apart from its home page.
function hasherOver(h64: (text: string, seed: bigint) => bigint): Hasher {
  // A tag is mixed with the source's name, so that one published id, read again by two sources, gives two hashes.
  const sourceOf = (id: string): bigint => h64(id.slice(0, id.indexOf(":")), 0n);
  const hashId = (id: string): bigint => {
    const tagged = hashInTag(id);
    return tagged === undefined ? h64(id, 0n) : tagged ^ sourceOf(id);
  };
  const hashPage = (page: string): bigint => hashInTag(page) ?? h64(page, 1n);
  const hashUrl = (url: string): bigint => hashPage(parseAddress(url).page);
  return {
    id: hashId,
    url: hashUrl,
    tagId: (masked, id) => withHashTag(masked, TOKEN, hashId(id) ^ sourceOf(id)),
    tagUrl: (masked, identity) =>
      masked === identity || hashUrl(masked) === hashUrl(identity)
        ? masked
        : withHashTag(masked, masked.includes("[SECRET]") ? /\[SECRET\]/ : TOKEN, hashUrl(identity)),
    page: hashPage,
    host: (host) => h64(host, 2n),
    key: (key) => [h64(key, 3n), h64(key, 4n)],
  };
}

export function loadHasher(): Promise<Hasher> {
  loading ??= xxhash().then(({ h64 }) => hasherOver(h64));
  return loading;
}

export const loadRowHasher: () => Promise<RowHasher> = loadHasher;
