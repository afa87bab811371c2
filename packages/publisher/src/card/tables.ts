import { type InputEntry, type Manifest, ownColumnsOf, type SourceEntry, TOKENIZER_PATH } from "@pustaka/dataset";
import { type Block, bullets, code, link, plain, present, table } from "./markdown.js";
import { bytesOf, grouped, publishedSources, shardGlob, total } from "./sources.js";
import type { Voice } from "./voice.js";

function statusOf({ ledger, limit, lexicon }: SourceEntry, voice: Voice): string {
  const status = limit !== undefined && ledger.status === "complete" ? "limited" : ledger.status;
  return voice.list(present([voice.words[status], lexicon && voice.words.lexicon]));
}

export function statisticsTable({ sources, tokenizer }: Manifest, voice: Voice): string {
  const { words } = voice;
  const figures = (some: readonly SourceEntry[]): string[] =>
    present([
      voice.number(total(some, ({ ledger }) => ledger.kept)),
      voice.number(total(some, ({ ledger }) => ledger.characters)),
      tokenizer && voice.number(total(some, ({ ledger }) => ledger.tokens)),
      voice.size(total(some, bytesOf)),
    ]);
  const header = present([
    words.source,
    words.documents,
    words.characters,
    tokenizer && words.tokens,
    words.size,
    words.status,
  ]);
  const rows = sources.map((source) => [code(source.name), ...figures([source]), statusOf(source, voice)]);
  if (sources.length > 1) rows.push([...[words.total, ...figures(sources)].map((cell) => `**${cell}**`), ""]);
  return table([header, ...rows], (column) => column > 0 && column < header.length - 1);
}

function pinsOf(inputs: readonly InputEntry[], voice: Voice): string {
  const revisions = inputs.flatMap(({ origin, revision }) => {
    const repository = /^hf:\/\/datasets\/([^/]+\/[^/@]+)/.exec(origin ?? "")?.[1];
    return revision === undefined ? [] : code(repository === undefined ? revision : `${repository}@${revision}`);
  });
  const count = inputs.length - revisions.length;
  return voice.list(present([...new Set(revisions), count > 0 && voice.say("byChecksum", { count })])) || "–";
}

export function sourceBlocks({ sources }: Manifest, voice: Voice): Block[] {
  const { words } = voice;
  const rows = sources.map(({ name, facts, inputs }) => [
    code(name),
    link(facts.title, facts.homepage),
    code(facts.license),
    words[facts.commercialUse],
    pinsOf(inputs, voice),
  ]);
  const noted = grouped(
    sources.filter(({ facts }) => facts.licenseNote),
    ({ facts }) => facts.licenseNote,
  );
  return [
    table([[words.source, words.upstreamName, words.license, words.commercialUse, words.revision], ...rows]),
    bullets(noted.map((alike) => `${voice.names(alike)}: ${plain(alike[0].facts.licenseNote!)}`)),
  ];
}

function columnTable(sources: readonly SourceEntry[], voice: Voice): string {
  const { words } = voice;
  const uses = sources.flatMap((source) => ownColumnsOf(source).map(({ name, type }) => ({ name, type, source })));
  const columns = grouped(uses, ({ name, type }) => [name, type]);
  const areAlike = columns.every((users) => users.length === sources.length);
  const rows = columns.map((users) => [
    code(users[0].name),
    code(users[0].type),
    users.length === sources.length ? words.everySource : voice.names(users.map(({ source }) => source)),
  ]);
  return table([[words.column, words.type, words.inSources], ...rows].map((row) => (areAlike ? row.slice(0, 2) : row)));
}

export function layoutBlocks(manifest: Manifest, voice: Voice): Block[] {
  const { words } = voice;
  const sources = publishedSources(manifest);
  const rows = sources.map((source) => [
    code(shardGlob(manifest, source)),
    voice.say("shards", { source: code(source.name), count: source.shards.length }),
  ]);
  if (manifest.tokenizer) rows.push([code(TOKENIZER_PATH), words.tokenizerFile]);
  return [
    table([[words.path, words.content], ...rows, [code("_progress/"), words.progressFolder]]),
    sources.length > 0 && (manifest.format === "txt.gz" ? words.oneLine : columnTable(sources, voice)),
  ];
}
