import { PustakaError } from "@pustaka/core";
import { HttpError, publicUrl } from "./http-error.js";
import { formatHubLocation, type HubLocation, repositoryPath } from "./hub-location.js";
import type { HubSettings } from "./hub-settings.js";

const MOVED = "Check the spelling. If it has moved, give the new location or a local copy as the source's input.";
const NO_MODEL = "Check the spelling. A file of a dataset is written hf://datasets/ORG/NAME/FILE.";
const LOG_IN = "set HF_TOKEN or run `hf auth login`";

/**
 * Says what a refusal from the Hub means for the user. Any other error comes back as it is. `ifMissing` is the advice
 * for a repository that is not there, and by default takes it for a source's input.
 */
export function explainHubError(
  error: unknown,
  location: HubLocation,
  { endpoint, token }: HubSettings,
  ifMissing = location.isModel ? NO_MODEL : MOVED,
): unknown {
  if (!(error instanceof HttpError) || error.origin !== new URL(endpoint).origin) return error;
  const repository = `hf://${repositoryPath(location)}`;
  const page = `${endpoint}/${repositoryPath(location)}`;
  const gated = error.headers["x-error-code"] === "GatedRepo";
  const refused = (message: string, hint: string): PustakaError =>
    new PustakaError(message, { hint, code: "access_refused" });

  if (error.status === 401 && token) {
    return refused(
      `${repository}: the Hub does not accept your token.`,
      `It may have expired. Make one at ${endpoint}/settings/tokens, then ${LOG_IN}.`,
    );
  }
  if (error.status === 401) {
    return gated
      ? refused(`${repository} is gated, and no token was found.`, `Ask for access at ${page}, then ${LOG_IN}.`)
      : refused(
          `${repository} is missing or private, and no token was found.`,
          `${ifMissing} If it is private, ${LOG_IN}.`,
        );
  }
  if (error.status === 403) {
    return gated
      ? refused(`${repository} is gated, and your account is not approved.`, `Ask for access at ${page}.`)
      : refused(
          `${repository}: access is refused (${error.detail}).`,
          `Check your token's permissions, and see ${page}.`,
        );
  }
  if (error.status !== 404) return error;
  switch (error.headers["x-error-code"]) {
    case "RevisionNotFound":
      return missing(`${repository} has no revision ${location.revision ?? "main"}.`, `Its branches are at ${page}.`);
    case "EntryNotFound":
      return missing(`${formatHubLocation(location)} is not there.`, ifMissing);
    default:
      return missing(`${repository} was not found: it has moved, was deleted, or is private to others.`, ifMissing);
  }
}

export function explainUrlError(error: unknown, url: URL): unknown {
  if (!(error instanceof HttpError) || error.throttled) return error;
  if (error.status === 404 || error.status === 410) {
    return missing(`${publicUrl(url)} was not found (${error.status}): it has moved or was deleted.`, MOVED);
  }
  if (error.status !== 401 && error.status !== 403) return error;
  return new PustakaError(`${publicUrl(url)}: access is refused (${error.status}).`, {
    hint: "A signed link may have expired. A password goes in the URL: write USER:PASSWORD@ before the host.",
    code: "access_refused",
  });
}

function missing(message: string, hint: string): PustakaError {
  return new PustakaError(message, { hint, code: "not_found" });
}
