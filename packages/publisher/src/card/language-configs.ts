import { type Joined, joinSources, keptLanguages, type Manifest, type SourceEntry } from "@pustaka/dataset";
import { defaultConfigOf } from "./default-config.js";

export interface LanguageConfig extends Joined<SourceEntry> {
  readonly name: string;
  readonly language: string;
}

/** The language's code, unless a source has that name. A source keeps its config, since readers may be loading it. */
function configName({ sources }: Manifest, language: string, joined: readonly SourceEntry[]): string {
  const [only, ...others] = joined;
  const isSameConfig =
    others.length === 0 && only!.name === language && only!.shards.every((shard) => shard.language === language);
  // Configs become folders of a cache, on disks that may ignore letter case.
  const taken = new Set(["all", ...sources.map(({ name }) => name.toLowerCase())]);
  let name = language;
  while (!isSameConfig && taken.has(name)) name = `language-${name}`;
  return name;
}

/** One for each language that has rows in shards of its own. A config that matches no file would break loading. */
export function languageConfigsOf(manifest: Manifest): LanguageConfig[] {
  const { sources, columns, apart } = defaultConfigOf(manifest);
  return keptLanguages(manifest).map((language) => {
    const hasRows = ({ ledger }: SourceEntry): boolean => ledger.languages?.[language] !== undefined;
    // With the default config's columns, the languages can be mixed. Sources that are left out of it are left out here.
    const joined = sources.some(hasRows)
      ? { sources: sources.filter(hasRows), columns }
      : joinSources(apart.filter(hasRows));
    return { ...joined, language, name: configName(manifest, language, joined.sources) };
  });
}
