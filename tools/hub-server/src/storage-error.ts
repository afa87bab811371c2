import type { ServerResponse } from "node:http";

/** S3's codes, with their statuses. */
const STATUSES = {
  AccessDenied: 403,
  BadDigest: 400,
  EntityTooLarge: 400,
  ExpiredToken: 400,
  IncompleteBody: 400,
  InternalError: 500,
  InvalidArgument: 400,
  InvalidPart: 400,
  MissingContentLength: 411,
  NoSuchKey: 404,
  NoSuchUpload: 404,
  OperationAborted: 409,
  RequestTimeout: 400,
  RequestTimeTooSkewed: 403,
  ServiceUnavailable: 503,
  SignatureDoesNotMatch: 403,
  SlowDown: 503,
} as const;

export type StorageErrorCode = keyof typeof STATUSES;

/** A refusal by the storage host, which answers in XML. */
export class StorageError extends Error {
  readonly code: StorageErrorCode;
  readonly status: number;

  constructor(code: StorageErrorCode, message: string, status: number = STATUSES[code]) {
    super(message);
    this.code = code;
    this.status = status;
  }
}

/** Like real storage it quotes the signed request, so a client that prints the whole reply leaks the signature. */
export function sendStorageError(response: ServerResponse, { code, message, status }: StorageError): void {
  const fields = Object.entries({ Code: code, Message: message, CanonicalRequest: response.req.url ?? "" });
  const elements = fields.map(([name, text]) => `<${name}>${escaped(text)}</${name}>`);
  response.writeHead(status, { "Content-Type": "application/xml" });
  response.end(`<?xml version="1.0" encoding="UTF-8"?>\n<Error>${elements.join("")}</Error>`);
}

function escaped(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
}
