import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";
import { parseAccept } from "hono/utils/accept";
import type { HeaderValues, HttpContext } from "./context";

export type Encoding = "br" | "gzip" | "identity";

export interface EncodedBody {
  bytes: Uint8Array<ArrayBuffer>;
  headers: HeaderValues;
}

/** The smallest encoding that the request accepts. */
export function chooseEncoding(c: HttpContext): Encoding {
  const accepted = parseAccept(c.env.incoming.headers["accept-encoding"] ?? "")
    .filter(({ q }) => q > 0)
    .map(({ type }) => type.toLowerCase());
  if (accepted.includes("br")) return "br";
  return accepted.includes("gzip") || accepted.includes("*") ? "gzip" : "identity";
}

const efforts = {
  // One below brotli's slowest level, because a page's first visitor waits for it.
  smallest: { br: 10, gzip: 9 },
  quick: { br: 4, gzip: 6 },
};

/** Compresses on the thread pool, so that other requests go on meanwhile. */
export async function encode(
  body: Buffer<ArrayBuffer>,
  encoding: Encoding,
  effort: keyof typeof efforts,
): Promise<EncodedBody> {
  if (encoding === "identity") {
    return { bytes: body, headers: { "Content-Length": String(body.length) } };
  }
  const level = efforts[effort][encoding];
  const bytes = await (encoding === "br"
    ? promisify(brotliCompress)(body, { params: { [constants.BROTLI_PARAM_QUALITY]: level } })
    : promisify(gzip)(body, { level }));
  return labelled(bytes, encoding);
}

export function labelled(compressed: Uint8Array, encoding: Encoding): EncodedBody {
  const headers = { "Content-Encoding": encoding, "Content-Length": String(compressed.length) };
  return { bytes: new Uint8Array(compressed), headers };
}
