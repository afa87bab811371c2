import { unescape as percentDecode } from "node:querystring";
import { UsageError } from "@pustaka/core";

export interface HubLocation {
  /** `ORG/NAME`. */
  readonly repo: string;
  /** A repository holds a dataset unless this is set. */
  readonly isModel?: boolean | undefined;
  readonly revision: string | undefined;
  /** A file, a folder or a glob. Empty for the whole repository. */
  readonly path: string;
}

const NAME = String.raw`\w[\w.-]*`;
/** The Hub's own branches have slashes in their names. Any other slash in a revision is written `%2F`. */
const REVISION = String.raw`refs/(?:convert/\w+|pr/\d+)|[^/]+`;
const LOCATION = new RegExp(`^hf://datasets/(${NAME}/${NAME})(?:@(${REVISION}))?(?:/(.*))?$`, "is");
const PAGE = new RegExp(`^/datasets/(${NAME}/${NAME})(?:/(?:resolve|blob|tree)/(${REVISION})(?:/(.*))?|/)?$`);
/** People also put the revision after the file, or keep the `/resolve/REVISION` of a link. */
const MODEL_LOCATION = new RegExp(
  `^hf://(?!datasets/)(?:models/)?(${NAME}/${NAME})(?:(?:@|/(?:resolve|blob|tree)/)(${REVISION}))?(?:/(.*?))??(?:@(${REVISION}))?$`,
  "is",
);
const MODEL_PAGE = new RegExp(
  `^/(?!(?:api|datasets|spaces)/)(${NAME}/${NAME})(?:/(?:resolve|blob|tree)/(${REVISION})(?:/(.*))?|/)?$`,
);

export function parseHubLocation(location: string): HubLocation {
  const [, repo, revision, path = ""] = LOCATION.exec(location) ?? [];
  if (!repo) {
    throw new UsageError(`${location} is not a Hub location.`, {
      hint: "Write hf://datasets/ORG/NAME, with @REVISION and /FOLDER, /FILE or /GLOB if you need them.",
    });
  }
  const branch = revision === "~parquet" ? "refs/convert/parquet" : revision && percentDecode(revision);
  return { repo, revision: branch, path: path.replace(/\/+$/, "") };
}

/** As `parseHubLocation`, but it also takes a model, as `hf://ORG/NAME` or `hf://models/ORG/NAME`. */
export function parseModelOrDataset(location: string): HubLocation {
  if (/^hf:\/\/datasets\//i.test(location)) return parseHubLocation(location);
  const [, repo, before, path = "", after] = MODEL_LOCATION.exec(location) ?? [];
  if (!repo) {
    throw new UsageError(`${location} is not a Hub location.`, {
      hint: "Write hf://ORG/NAME/FILE for a model, or hf://datasets/ORG/NAME/FILE. NAME@REVISION names a revision.",
    });
  }
  // After a revision, an at sign is part of the file's name.
  const [revision, file] = before && after ? [before, `${path}@${after}`] : [before ?? after, path];
  return { repo, isModel: true, revision: revision && percentDecode(revision), path: file.replace(/\/+$/, "") };
}

function locationOfPage(page: RegExp, url: URL, endpoint: string): HubLocation | undefined {
  const [, repo, revision, path = ""] = (url.origin === new URL(endpoint).origin && page.exec(url.pathname)) || [];
  if (!repo) return undefined;
  return { repo, revision: revision && percentDecode(revision), path: percentDecode(path).replace(/\/+$/, "") };
}

/** A link copied from the Hub's website means the file or folder that it shows. */
export function hubLocationOfUrl(url: URL, endpoint: string): HubLocation | undefined {
  return locationOfPage(PAGE, url, endpoint);
}

/** The model that an `hf://` location or a link to the Hub's website names. Undefined for a dataset or any other URL. */
export function modelLocationOf(location: string, endpoint: string): HubLocation | undefined {
  if (/^hf:/i.test(location)) return [parseModelOrDataset(location)].find(({ isModel }) => isModel);
  const page = URL.canParse(location) ? locationOfPage(MODEL_PAGE, new URL(location), endpoint) : undefined;
  return page && { ...page, isModel: true };
}

/** What an `hf://` location or a link to the Hub's website names. Undefined for any other URL. */
export function hubLocationOf(location: string, endpoint: string): HubLocation | undefined {
  if (/^hf:/i.test(location)) return parseHubLocation(location);
  return URL.canParse(location) ? hubLocationOfUrl(new URL(location), endpoint) : undefined;
}

/** How the repository is written after `hf://`, and after the Hub's address. */
export function repositoryPath({ repo, isModel }: Pick<HubLocation, "repo" | "isModel">): string {
  return isModel ? repo : `datasets/${repo}`;
}

export function formatHubLocation({ revision, path, ...repository }: HubLocation): string {
  return `hf://${repositoryPath(repository)}${revision ? `@${encodeURIComponent(revision)}` : ""}${path ? `/${path}` : ""}`;
}

export function resolveUrl({ revision = "main", path, ...repository }: HubLocation, endpoint: string): URL {
  const encoded = [revision, ...path.split("/")].map(encodeURIComponent).join("/");
  return new URL(`${endpoint}/${repositoryPath(repository)}/resolve/${encoded}`);
}
