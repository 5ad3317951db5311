import { createHash } from "node:crypto";
import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from "node:http";
import { COMPRESSIBLE_CONTENT_TYPE_REGEX } from "hono/utils/compress";
import { chooseEncoding, type EncodedBody, type Encoding, encode, labelled } from "./compression";
import type { HeaderValues, HttpContext } from "./context";

export interface Reply {
  status: number;
  headers: HeaderValues;
  body: Buffer<ArrayBuffer>;
}

interface Variant extends EncodedBody {
  privateHeaders: HeaderValues;
}

/** A reply with its bytes and headers ready in every encoding. */
export interface PreparedReply extends Record<Encoding, Variant> {
  status: number;
  tag: string;
}

export async function prepareReply(
  { status, headers, body }: Reply,
  brotli?: Buffer<ArrayBuffer>,
): Promise<PreparedReply> {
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
  return { status, tag, br, gzip, identity };
}

/** The status, headers and bytes for one request. A reply that sets cookies is for that visitor alone. */
function variantFor(
  { headers: asked }: IncomingMessage,
  reply: PreparedReply,
  setsCookies: boolean,
): { status: number; headers: HeaderValues; bytes: Uint8Array<ArrayBuffer> | null } {
  const variant = reply[chooseEncoding(asked["accept-encoding"])];
  const headers = setsCookies && reply.status < 500 ? variant.privateHeaders : variant.headers;
  if (reply.status === 200 && asked["if-none-match"]?.includes(reply.tag)) {
    const { "Content-Length": _length, "Content-Encoding": _encoding, ...unchanged } = headers;
    return { status: 304, headers: unchanged, bytes: null };
  }
  return { status: reply.status, headers, bytes: variant.bytes };
}

export function sendPrepared(c: HttpContext, reply: PreparedReply, cookies?: string[]): Response {
  if (cookies) c.env.outgoing.setHeader("Set-Cookie", cookies);
  const { bytes, status, headers } = variantFor(c.env.incoming, reply, cookies !== undefined);
  return new Response(bytes, { status, headers });
}

/** The same, straight onto the connection. */
export function writePrepared(
  request: IncomingMessage,
  response: ServerResponse,
  reply: PreparedReply,
  cookies?: string[],
): void {
  const { bytes, status, headers } = variantFor(request, reply, cookies !== undefined);
  const all: OutgoingHttpHeaders = cookies
    ? Object.assign({ "Set-Cookie": cookies }, headers)
    : headers;
  response.writeHead(status, all).end(bytes);
}

/** Sends a reply that is made for this request alone. */
export async function sendOnce(
  c: HttpContext,
  { status, headers, body }: Reply,
): Promise<Response> {
  const encoded = await encode(body, chooseEncoding(c.req.header("accept-encoding")), "quick");
  return new Response(encoded.bytes, { status, headers: { ...headers, ...encoded.headers } });
}
