import http, { type IncomingMessage } from "node:http";
import https from "node:https";
import { unescape as percentDecode } from "node:querystring";
import { errorCode } from "~/server/platform/database/error-code";
import type { Destination } from "./destinations";
import { retryAfterMs } from "./retry-after";
import { webhookHeaders } from "./signature";

export interface Answer {
  /** Null when the receiver did not answer. */
  status: number | null;
  /** Null on success. Safe to log: `HTTP 503`, `timeout`, `ECONNREFUSED`. */
  failure: string | null;
  /** The start of the response, which may quote the lead. */
  excerpt: string;
  retryAfterMs: number | null;
  /** No retry can succeed. */
  isFinal?: boolean;
  /** The receiver asked us to slow down, in other words than a status. */
  isThrottled?: boolean;
}

/** How a destination that is no plain webhook is spoken to. */
export interface Protocol {
  isStale(payload: string): boolean;
  request(message: { id: string; body: string }): { headers: Record<string, string>; body: string };
  verdict(status: number, text: string): Pick<Answer, "failure" | "isFinal" | "isThrottled">;
  /** What stays in the outbox once a message will not be tried again. */
  keep(payload: string): string;
}

const readLimitBytes = 4096;
const excerptLength = 500;

// Not fetch: it refuses credentials in an address, and a list of ports that receivers may use.
function post(
  address: string,
  headers: Record<string, string>,
  body: string,
  signal: AbortSignal,
): Promise<IncomingMessage> {
  const url = new URL(address);
  const auth =
    url.username || url.password ? percentDecode(`${url.username}:${url.password}`) : undefined;
  url.username = "";
  url.password = "";
  return new Promise((resolve, reject) => {
    (url.protocol === "https:" ? https : http)
      .request(url, { method: "POST", headers, auth, signal }, resolve)
      .on("error", reject)
      .on("close", () => reject(Object.assign(new Error(), { code: "ECONNRESET" })))
      .end(body);
  });
}

async function readStart(response: IncomingMessage): Promise<string> {
  let read = Buffer.alloc(0);
  try {
    for await (const chunk of response) {
      read = Buffer.concat([read, chunk]);
      if (read.length >= readLimitBytes) break;
    }
  } catch {
    // The status has already decided the attempt; a body that breaks off changes nothing.
  }
  return read.toString("utf8", 0, readLimitBytes);
}

/** Error pages like to quote the address that was called, and that address is a secret. */
function excerptOf(text: string, destination: Destination): string {
  const url = new URL(destination.url);
  const parts = [...url.pathname.split("/"), ...url.searchParams.values()];
  return [url.href, url.pathname, url.password, destination.secret ?? ""]
    .filter((secret) => secret.length > 1)
    .concat(parts.filter((part) => part.length >= 8))
    .reduce((rest, secret) => rest.replaceAll(secret, "…"), text)
    .slice(0, excerptLength)
    .replace(/[\p{Cc}\p{Cs}\s]+/gu, " ")
    .trim();
}

/** One attempt. It never rejects and follows no redirect. */
export async function sendWebhook(
  destination: Destination,
  message: { id: string; body: string },
  interruption: AbortSignal,
): Promise<Answer> {
  const { protocol } = destination;
  if (protocol?.isStale(message.body)) {
    return { status: null, failure: "too old", isFinal: true, excerpt: "", retryAfterMs: null };
  }
  const attempt = new AbortController();
  const abort = (): void => attempt.abort();
  const timer = setTimeout(abort, destination.timeoutSeconds * 1000);
  interruption.addEventListener("abort", abort);
  try {
    interruption.throwIfAborted();
    const request = protocol?.request(message) ?? {
      headers: webhookHeaders(message, destination.secret, Date.now()),
      body: message.body,
    };
    const headers = {
      "content-type": "application/json",
      "user-agent": "wolf-funnel",
      ...request.headers,
    };
    const response = await post(destination.url, headers, request.body, attempt.signal);
    const status = response.statusCode ?? 0;
    const text = await readStart(response);
    return {
      status,
      failure: status >= 200 && status < 300 ? null : `HTTP ${status}`,
      retryAfterMs: retryAfterMs(response.headers["retry-after"], Date.now()),
      excerpt: excerptOf(text, destination),
      ...protocol?.verdict(status, text),
    };
  } catch (error) {
    const failure = attempt.signal.aborted ? "timeout" : errorCode(error);
    return { status: null, failure, excerpt: "", retryAfterMs: null };
  } finally {
    clearTimeout(timer);
    interruption.removeEventListener("abort", abort);
  }
}
