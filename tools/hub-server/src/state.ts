import { randomBytes } from "node:crypto";
import { BlobStore, type StoredBlob } from "./blob-store.js";
import { Faults, type LoggedRequest } from "./faults.js";
import { Repository, toRepoFile } from "./repository.js";

export interface HubSettings {
  /** Entries in one page of a listing. */
  pageSize: number;
  /** Larger files go to LFS whatever their name. */
  lfsThreshold: number;
  /** Larger LFS files are uploaded in parts of this size. */
  partSize: number;
  /** How long a link lasts that takes a whole file. */
  uploadLinkSeconds: number;
  /** How long the links for a file's parts last, and the one that joins them. */
  partLinkSeconds: number;
  downloadLinkSeconds: number;
  /** A commit that leaves more entries than this in one folder is refused. */
  filesPerFolder: number;
  /** Makes every new repository public, as some servers that imitate the Hub do. */
  ignoresPrivate: boolean;
}

export const DEFAULT_SETTINGS: Readonly<HubSettings> = {
  pageSize: 1000,
  lfsThreshold: 10e6,
  partSize: 16e6,
  uploadLinkSeconds: 900,
  partLinkSeconds: 86_400,
  downloadLinkSeconds: 3600,
  filesPerFolder: 10_000,
  ignoresPrivate: false,
};

/** Switches that make the plain file server as poor as some real ones. All but the last two are on by default. */
export interface FileServing {
  head?: boolean;
  ranges?: boolean;
  etag?: boolean;
  lastModified?: boolean;
  length?: boolean;
  /** Sends the client on to a signed URL on the storage host. */
  redirect?: boolean;
  /** `USER:PASSWORD`, asked for as basic authentication. */
  credentials?: string;
}

export interface PlainFile extends FileServing {
  readonly blob: StoredBlob;
  readonly modified: Date;
}

const LFS_ENDINGS = ["arrow", "bin", "bz2", "gz", "parquet", "tar", "xz", "zip", "zst"];

export class HubState {
  hubUrl = "";
  storageUrl = "";
  /** In seconds. It stands still until a test or a fault moves it. */
  clock = 0;
  readonly settings: HubSettings;
  readonly blobs: BlobStore;
  readonly faults = new Faults();
  readonly requests: LoggedRequest[] = [];
  readonly tokens = new Map<string, "read" | "write">();
  readonly repositories = new Map<string, Repository>();
  readonly plainFiles = new Map<string, PlainFile>();
  /** Parts of unfinished uploads, by upload id and part number. */
  readonly multipartUploads: (Map<number, StoredBlob> | undefined)[] = [];
  /** Storage URLs carry it in their query, as real ones carry a signature. It must never be printed. */
  readonly signature = randomBytes(16).toString("hex");

  constructor(directory: string, settings: HubSettings) {
    this.blobs = new BlobStore(directory);
    this.settings = settings;
  }

  sign(url: string, seconds: number): string {
    return `${url}?expires=${this.clock + seconds}&signature=${this.signature}`;
  }

  needsLfs(path: string, size: number): boolean {
    return size > this.settings.lfsThreshold || LFS_ENDINGS.some((ending) => path.endsWith(`.${ending}`));
  }

  /** As on the Hub, a new repository starts with a commit that holds `.gitattributes`. */
  async createRepository(name: string, isPrivate: boolean): Promise<Repository> {
    const rules = LFS_ENDINGS.map((ending) => `*.${ending} filter=lfs diff=lfs merge=lfs -text\n`).join("");
    const attributes = await toRepoFile(await this.blobs.add(rules), false);
    const existing = this.repositories.get(name);
    if (existing) return existing;
    const repository = new Repository(name);
    repository.private = isPrivate;
    repository.commit("initial commit", new Map([[".gitattributes", attributes]]));
    this.repositories.set(name, repository);
    return repository;
  }
}
