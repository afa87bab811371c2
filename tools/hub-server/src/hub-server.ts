import { mkdtemp, readFile, rm } from "node:fs/promises";
import type { Server } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Content } from "./blob-store.js";
import type { Fault, LoggedRequest } from "./faults.js";
import { listen } from "./listen.js";
import { READ_ROUTES } from "./read-routes.js";
import { type RepoFile, type Repository, toRepoFile } from "./repository.js";
import { DEFAULT_SETTINGS, type FileServing, type HubSettings, HubState } from "./state.js";
import { STORAGE_ROUTES } from "./storage-routes.js";
import { WRITE_ROUTES } from "./write-routes.js";

export interface HubServerOptions extends Partial<HubSettings> {
  /** By default, any free port. */
  port?: number;
  /** A token that may write. */
  token?: string;
  onReply?: (request: LoggedRequest) => void;
}

export async function startHubServer(options: HubServerOptions = {}): Promise<HubServer> {
  const { port = 0, token = "hf_rehearsal", onReply, ...settings } = options;
  const directory = await mkdtemp(join(tmpdir(), "pustaka-hub-"));
  const state = new HubState(directory, { ...DEFAULT_SETTINGS, ...settings });
  state.tokens.set(token, "write");
  try {
    const hub = await listen({ name: "hub", routes: [...READ_ROUTES, ...WRITE_ROUTES], state, onReply }, port);
    const storage = await listen({ name: "storage", routes: STORAGE_ROUTES, state, onReply }, 0);
    state.hubUrl = hub.url;
    state.storageUrl = storage.url;
    return new HubServer(state, token, directory, [hub.server, storage.server]);
  } catch (error) {
    await rm(directory, { recursive: true });
    throw error;
  }
}

/** A running server, and a test's handle on what it holds. */
export class HubServer {
  readonly url: string;
  readonly storageUrl: string;
  readonly token: string;
  /** The secret in every storage URL. */
  readonly signature: string;
  /** They can be changed while the server runs. */
  readonly settings: HubSettings;
  /** Every request so far. A test may empty it. */
  readonly requests: LoggedRequest[];
  /** Points Pustaka and the Python client here, and away from the user's own token and cache. */
  readonly env: Readonly<Record<"HF_ENDPOINT" | "HF_TOKEN" | "HF_HOME" | "NO_PROXY" | "no_proxy", string>>;
  readonly #state: HubState;
  readonly #directory: string;
  readonly #servers: readonly Server[];

  constructor(state: HubState, token: string, directory: string, servers: readonly Server[]) {
    this.url = state.hubUrl;
    this.storageUrl = state.storageUrl;
    this.token = token;
    this.signature = state.signature;
    this.settings = state.settings;
    this.requests = state.requests;
    const direct = { NO_PROXY: "127.0.0.1", no_proxy: "127.0.0.1" };
    this.env = { HF_ENDPOINT: this.url, HF_TOKEN: token, HF_HOME: join(directory, "home"), ...direct };
    this.#state = state;
    this.#directory = directory;
    this.#servers = servers;
  }

  /** Commits files to `ORG/NAME`, which is created (public) if need be. A null deletes. Returns the commit's id. */
  async seed(
    name: string,
    files: Readonly<Record<string, Content | null>>,
    options: { private?: boolean; gated?: boolean; tag?: string } = {},
  ): Promise<string> {
    const repository = await this.#state.createRepository(name, false);
    repository.private = options.private ?? repository.private;
    repository.gated = options.gated ?? repository.gated;
    const changes = new Map<string, RepoFile | null>();
    for (const [path, content] of Object.entries(files)) {
      const blob = content === null ? null : await this.#state.blobs.add(content);
      changes.set(path, blob && (await toRepoFile(blob, this.#state.needsLfs(path, blob.size))));
    }
    const commit = repository.commit("Seed", changes);
    if (options.tag) repository.tags.set(options.tag, commit);
    return commit.sha;
  }

  /** Leaves one commit with the newest files, as `super_squash_history` does. */
  squash(name: string): void {
    const repository = this.#existing(name);
    const { files } = repository.head;
    repository.commits.length = 0;
    repository.commit("Super-squash branch 'main' using huggingface_hub", files);
  }

  /** Serves a file as any web server would, away from the Hub's origin. Returns its URL. */
  async serveFile(name: string, content: Content, serving: FileServing = {}): Promise<string> {
    const blob = await this.#state.blobs.add(content);
    const before = this.#state.plainFiles.get(name);
    const step = before?.blob.sha256 === blob.sha256 ? 0 : 1000;
    const modified = new Date((before?.modified.getTime() ?? Date.UTC(2024, 0)) + step);
    this.#state.plainFiles.set(name, { ...serving, blob, modified });
    return `${this.storageUrl}/files/${name.split("/").map(encodeURIComponent).join("/")}`;
  }

  addToken(token: string, role: "read" | "write"): void {
    this.#state.tokens.set(token, role);
  }

  /** Lets a token through a repository's gate. */
  grant(name: string, token: string = this.token): void {
    this.#existing(name).approved.add(token);
  }

  /** Returns a counter of how often the fault has struck. */
  addFault(fault: Fault): { readonly struck: number } {
    return this.#state.faults.add(fault);
  }

  /** Moves the server's clock on, so that links which were signed before expire. */
  advanceClock(seconds: number): void {
    this.#state.clock += seconds;
  }

  clearFaults(): void {
    this.#state.faults.clear();
  }

  repository(name: string): Repository | undefined {
    return this.#state.repositories.get(name);
  }

  /** The sha256 of each file by its path, without `.gitattributes`. */
  tree(name: string, revision = "main"): Record<string, string> {
    const files = [...this.#existing(name).resolve(revision)!.files].filter(([path]) => path !== ".gitattributes");
    return Object.fromEntries(files.map(([path, file]) => [path, file.sha256]));
  }

  async read(name: string, path: string, revision = "main"): Promise<Buffer> {
    const file = this.#existing(name).resolve(revision)?.files.get(path);
    if (!file) throw new Error(`${name} has no ${path} at ${revision}.`);
    return readFile(file.path);
  }

  /** Stops the server and deletes all that it holds. */
  async close(): Promise<void> {
    const closing = this.#servers.map((server) => new Promise((resolve) => server.close(resolve)));
    for (const server of this.#servers) server.closeAllConnections();
    await Promise.all(closing);
    await rm(this.#directory, { recursive: true, force: true, maxRetries: 3 });
  }

  #existing(name: string): Repository {
    const repository = this.repository(name);
    if (!repository) throw new Error(`There is no repository ${name}.`);
    return repository;
  }
}
