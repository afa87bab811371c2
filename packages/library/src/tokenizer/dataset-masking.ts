import { type Masking, maskingFor } from "@pustaka/core-filter";
import { languagesOf, type Manifest } from "@pustaka/dataset";

/** For text that a tokenizer learns from beside a dataset's: it hides whatever any of the sources would. */
export function maskingOfDataset(manifest: Pick<Manifest, "language" | "languages" | "sources">): Masking {
  const ofSources = manifest.sources.flatMap(({ method }) => method.masking ?? []);
  const all = [maskingFor(languagesOf(manifest)), ...ofSources];
  return maskingFor(
    [...new Set(all.flatMap(({ languages }) => languages))],
    all.flatMap(({ regions }) => regions),
  );
}
