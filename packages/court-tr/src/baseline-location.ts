import { statSync } from "node:fs";
import { join } from "node:path";
import type { Location, SourceContext } from "@pustaka/core";
import { COURT_SOURCES, type CourtSourceName } from "./decision.js";

const PUBLISHED_DATASET = "hf://datasets/hamzabagirsakci/turkish-court-decisions";

const WHOLE_REPOSITORY = /^(hf:\/\/datasets\/[^/]+\/[^/]+)(?:\/data)?\/*$/i;
const REPOSITORY_PAGE = /^(https?:\/\/[^/]+\/datasets\/[^/]+\/[^/]+)(\/tree\/[^/]+)?(?:\/data)?\/*$/i;

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

/** A dataset has a folder for each court. Any other location is read whole, and the source takes its own rows. */
function folderIn(baseline: Location, court: CourtSourceName): Location {
  const repository = WHOLE_REPOSITORY.exec(baseline);
  if (repository) return `${repository[1]}/data/${court}`;
  const page = REPOSITORY_PAGE.exec(baseline);
  if (page) return `${page[1]}${page[2] ?? "/tree/main"}/data/${court}`;
  const courts = [join(baseline, "data"), baseline].find((folder) =>
    COURT_SOURCES.some((name) => isFolder(join(folder, name))),
  );
  return courts === undefined ? baseline : join(courts, court);
}

/** The user's own repository, or else the recipe's `baseline`, or else the published dataset. */
export function locateBaseline(court: CourtSourceName, { published, baselineLocations }: SourceContext): Location[] {
  if (published !== undefined) return [published];
  return (
    baselineLocations?.map((location) => folderIn(location, court)) ?? [`${PUBLISHED_DATASET}/data/${court}/*.parquet`]
  );
}
