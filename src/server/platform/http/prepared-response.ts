import { createHash } from "node:crypto";
import { gunzipSync } from "node:zlib";
import { COMPRESSIBLE_CONTENT_TYPE_REGEX } from "hono/utils/compress";
import { chooseEncoding, type EncodedBody, type Encoding, encode, labelled } from "./compression";
import type { HeaderValues, HttpContext } from "./context";

export interface HttpResponse {
  status: number;
  headers: HeaderValues;
  body: Buffer<ArrayBuffer>;
}

interface Variant extends EncodedBody {
  privateHeaders: HeaderValues;
}

/** A response with its bytes and headers ready in every encoding. */
export interface PreparedResponse extends Record<Encoding, Variant> {
  status: number;
  tag: string;
}

/** Browsers take a compressed body, so the far larger plain one is unpacked only if it is asked for. */
function onDemand({ headers, privateHeaders }: Variant, gzip: Variant): Variant {
  let bytes: Variant["bytes"] | undefined;
  return {
    headers,
    privateHeaders,
    get bytes(): Variant["bytes"] {
      bytes ??= gunzipSync(gzip.bytes);
      return bytes;
    },
  };
}

export async function prepareResponse(
  { status, headers, body }: HttpResponse,
  brotli?: Buffer<ArrayBuffer>,
): Promise<PreparedResponse> {
  // The headers count too: a 304 must not leave a browser with an outdated policy.
  const hash = createHash("sha256").update(body).update(JSON.stringify(headers));
  const tag = `"${hash.digest("base64url").slice(0, 22)}"`;
  const shrinks = COMPRESSIBLE_CONTENT_TYPE_REGEX.test(headers["Content-Type"] ?? "");
  const variant = async (encoding: Encoding): Promise<Variant> => {
    const encoded =
      encoding === "br" && brotli
        ? labelled(brotli, "br")
        : await encode(body, shrinks ? encoding : "identity", "smallest");
    const own = { ...encoded.headers, ETag: `W/${tag}`, Vary: "Accept-Encoding" };
    const all = { ...headers, ...own };
    return {
      bytes: encoded.bytes,
      headers: all,
      privateHeaders: { ...all, "Cache-Control": "private, no-cache" },
    };
  };
  const [br, gzip, identity] = await Promise.all([
    variant("br"),
    variant("gzip"),
    variant("identity"),
  ]);
  return { status, tag, br, gzip, identity: shrinks ? onDemand(identity, gzip) : identity };
}

/** Picks the encoding and honours the ETag. A response that sets cookies is marked as private. */
export function sendPrepared(c: HttpContext, prepared: PreparedResponse): Response {
  const { incoming, outgoing } = c.env;
  const { status, tag } = prepared;
  const variant = prepared[chooseEncoding(c)];
  const isPrivate = status < 500 && outgoing.hasHeader("set-cookie");
  const headers = isPrivate ? variant.privateHeaders : variant.headers;
  if (status === 200 && incoming.headers["if-none-match"]?.includes(tag)) {
    const { "Content-Length": _length, "Content-Encoding": _encoding, ...unchanged } = headers;
    return new Response(null, { status: 304, headers: unchanged });
  }
  return new Response(variant.bytes, { status, headers });
}

/** Sends a response that is made for this request alone. */
export async function sendOnce(
  c: HttpContext,
  { status, headers, body }: HttpResponse,
): Promise<Response> {
  const encoded = await encode(body, chooseEncoding(c), "quick");
  return new Response(encoded.bytes, { status, headers: { ...headers, ...encoded.headers } });
}
