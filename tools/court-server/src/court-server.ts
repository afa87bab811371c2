import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import type { Decision } from "./decisions.js";
import { ERROR_PAGE, FIREWALL_PAGE, HOME_PAGE, RATE_LIMIT_PAGE } from "./pages.js";
import { type Body, type ListQuery, PROTOCOLS, type Protocol, type Query, type SiteName } from "./protocols.js";

/** Each `…Every` strikes every so many requests; the listing faults count listings alone. */
export interface Faults {
  /** Requests a second, over all the sites, above which the answer is 429. */
  rateLimit?: number;
  tooManyEvery?: number;
  /** Two captchas in a row. */
  captchaEvery?: number;
  /** Every request gets a captcha. */
  captchaOn?: boolean;
  listingErrorEvery?: number;
  halfPageEvery?: number;
  /** Rows of one day come in another order each time. */
  unstablePaging?: boolean;
  /** Rows past this one get an error. By default 10,000. */
  pagingCap?: number;
  /** The most rows that a page has, whatever size was asked for. By default 100. */
  pageCap?: number;
  /** A page that is asked to be larger than the cap gets an error instead. */
  refusesLargePages?: boolean;
  /** Bedesten answers a range without rows with an error. */
  emptyIsError?: boolean;
  /** Every request gets a firewall's page, with this status. */
  firewall?: number;
  /** Added to every total that is not zero. */
  totalOffBy?: number;
  ignoresDates?: boolean;
}

export const EVERY_FAULT: Readonly<Faults> = {
  tooManyEvery: 151,
  captchaEvery: 211,
  listingErrorEvery: 11,
  halfPageEvery: 7,
  unstablePaging: true,
};

export type Outcome = "ok" | "429" | "firewall" | "captcha" | "error" | "half page" | "not found";

export interface LoggedRequest {
  readonly site: string;
  readonly query: Query | undefined;
  readonly outcome: Outcome;
  readonly userAgent: string | undefined;
  /** Seconds since the process started. */
  readonly time: number;
}

const BURST = 4;

const strikes = (count: number, every: number | undefined): boolean => every !== undefined && count % every === 0;

/** All five sites on one loopback port, each under its name: `URL/yargitay`, `URL/bedesten`, `URL/aym`. */
export class CourtServer {
  /** Tests may change these while it runs. */
  decisions: Decision[] = [];
  faults: Faults = {};
  readonly requests: LoggedRequest[] = [];
  onRequest: ((request: LoggedRequest) => void) | undefined;

  readonly #server: Server = createServer((request, response) => {
    this.#serve(request, response).catch(() => response.destroy());
  });
  readonly #failures = new Map<Decision, number>();
  #served = 0;
  #listings = 0;
  #random = 1;
  #bucket = { tokens: BURST, time: 0 };

  static async start(decisions: readonly Decision[], faults: Faults = {}, port = 0): Promise<CourtServer> {
    const server = Object.assign(new CourtServer(), { decisions: [...decisions], faults: { ...faults } });
    await once(server.#server.listen(port, "127.0.0.1"), "listening");
    return server;
  }

  /** Publishes more decisions. The next listing has them. */
  add(...decisions: readonly Decision[]): void {
    this.decisions.push(...decisions);
  }

  /** For `options.endpoint`. */
  endpoint(site: SiteName): string {
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}/${site}`;
  }

  async close(): Promise<void> {
    const closed = once(this.#server.close(), "close");
    this.#server.closeAllConnections();
    await closed;
  }

  async #serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const sent = await text(request);
    const [, site = "", path = ""] = /^\/(\w*)(.*)$/.exec(request.url ?? "") ?? [];
    const protocol = Object.hasOwn(PROTOCOLS, site) ? PROTOCOLS[site as SiteName] : undefined;
    const time = performance.now() / 1000;
    let query: Query | undefined;
    let [outcome, body]: [Outcome, Body] = ["not found", "Not found"];
    const { firewall } = this.faults;
    if (firewall) [outcome, body] = ["firewall", FIREWALL_PAGE];
    else if (this.#isOverLimit(time)) [outcome, body] = ["429", RATE_LIMIT_PAGE];
    else if (protocol && path === "/") {
      response.setHeader("Set-Cookie", "JSESSIONID=5C8B0FF9; Path=/; HttpOnly");
      [outcome, body] = ["ok", HOME_PAGE];
    } else if (protocol) {
      try {
        query = protocol.parse({
          url: new URL(path, "http://site"),
          headers: request.headers,
          json: JSON.parse(sent || "{}"),
        });
        if (query) [outcome, body] = this.#answer(protocol, query);
      } catch (error) {
        [outcome, body] = ["error", protocol.error((error as Error).message)];
      }
    }
    const logged = { site, query, outcome, userAgent: request.headers["user-agent"], time };
    this.requests.push(logged);
    this.onRequest?.(logged);
    response.statusCode = firewall ?? (outcome === "429" ? 429 : outcome === "not found" ? 404 : 200);
    response.setHeader("Content-Type", `${typeof body === "string" ? "text/html" : "application/json"};charset=UTF-8`);
    response.end(typeof body === "string" ? body : JSON.stringify(body));
  }

  #isOverLimit(time: number): boolean {
    const { rateLimit, tooManyEvery } = this.faults;
    if (strikes(++this.#served, tooManyEvery)) return true;
    if (rateLimit === undefined) return false;
    const tokens = Math.min(BURST, this.#bucket.tokens + (time - this.#bucket.time) * rateLimit);
    this.#bucket = { tokens: tokens < 1 ? tokens : tokens - 1, time };
    return tokens < 1;
  }

  #answer(protocol: Protocol, query: Query): [Outcome, Body] {
    const { captchaOn, captchaEvery } = this.faults;
    if (captchaOn || strikes(this.#served, captchaEvery) || strikes(this.#served + 1, captchaEvery)) {
      return ["captcha", protocol.captcha(query)];
    }
    if (query.kind === "list") return this.#list(protocol, query);

    const decision = this.decisions.find(({ id, source }) => id === query.id && source === (query.source ?? source));
    const broken = protocol.error("Belge alma isleminde hata olustu. pid:null");
    if (!decision) return ["error", broken];
    const failures = this.#failures.get(decision) ?? 0;
    const { fails } = decision;
    if (!fails || failures === fails.times) return ["ok", protocol.document(decision)];
    this.#failures.set(decision, failures + 1);
    return [
      "error",
      fails.with === "error" ? broken : protocol.wrap(fails.with === "empty" ? "" : ERROR_PAGE, decision),
    ];
  }

  #list(protocol: Protocol, query: ListQuery): [Outcome, Body] {
    const { listingErrorEvery, halfPageEvery, unstablePaging, ignoresDates, pagingCap = 10_000 } = this.faults;
    const { pageCap = 100, refusesLargePages, emptyIsError } = this.faults;
    const { source, first, last, page, descending, byId } = query;
    const size = Math.min(query.size, pageCap);
    const isValid = page >= 1 && query.size <= (refusesLargePages ? pageCap : 100) && page * size <= pagingCap;
    if (strikes(++this.#listings, listingErrorEvery) || !isValid) throw new Error("Hata Oluştu!");

    const found = this.decisions.filter(
      (each) => each.source === source && (ignoresDates || (first <= each.date && each.date <= last)),
    );
    if (emptyIsError && found.length === 0 && protocol.emptyError) return ["error", protocol.emptyError];
    const isUnstable = byId === undefined ? unstablePaging : !byId;
    const placeOf = ({ id }: Decision, index: number): number =>
      byId ? Number(id) : index + (isUnstable ? 30 * this.#nextRandom() : 0);
    const ordered = found
      .filter((each) => !each.unlisted)
      .map((decision, index) => ({ decision, place: placeOf(decision, index) }))
      .sort((a, b) => a.decision.date.localeCompare(b.decision.date) || a.place - b.place)
      .map(({ decision }) => decision);
    const rows = (descending ? ordered.reverse() : ordered).slice((page - 1) * size, page * size);
    const isHalf = strikes(this.#listings, halfPageEvery) && rows.length > 1;
    const total = found.length && found.length + (this.faults.totalOffBy ?? 0);
    return [
      isHalf ? "half page" : "ok",
      protocol.listing(isHalf ? rows.slice(0, rows.length >> 1) : rows, total, { ...query, size }),
    ];
  }

  #nextRandom(): number {
    this.#random = (this.#random * 48_271) % 2_147_483_647;
    return this.#random / 2_147_483_647;
  }
}
