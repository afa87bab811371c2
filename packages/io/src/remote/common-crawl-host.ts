const CRAWL_PATH = /\/crawl-data\/CC-(MAIN|NEWS)/;

/**
 * Common Crawl's files are open to all. Its server answers 403 or 503 to a client that asks too often, and a caching
 * mirror passes that on. A link with a signature or a password can really be refused.
 */
export function isCommonCrawlThrottling(url: URL, status: number): boolean {
  if ((status !== 403 && status !== 503) || url.search || url.username) return false;
  return url.hostname === "data.commoncrawl.org" || CRAWL_PATH.test(url.pathname);
}
