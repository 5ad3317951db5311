import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";
import type { HeaderValues } from "./context";

export type Encoding = "br" | "gzip" | "identity";

export interface EncodedBody {
  bytes: Uint8Array<ArrayBuffer>;
  headers: HeaderValues;
}

const accepted = {
  br: /(^|,)\s*br\s*(,|$|;(?!\s*q=0(\.0*)?\s*(,|$)))/i,
  gzip: /(^|,)\s*(gzip|\*)\s*(,|$|;(?!\s*q=0(\.0*)?\s*(,|$)))/i,
};

/** The smallest encoding that an `Accept-Encoding` header allows. */
export function chooseEncoding(header: string = ""): Encoding {
  if (accepted.br.test(header)) return "br";
  return accepted.gzip.test(header) ? "gzip" : "identity";
}

const efforts = {
  // The first visitor waits for this, and 11 takes over twice as long for a percent or two.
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
