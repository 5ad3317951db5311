import http, { type IncomingMessage } from "node:http";
import https from "node:https";
import { unescape as percentDecode } from "node:querystring";
import type { Failure, Outcome, Verdict } from "~/server/modules/delivery/channels/channel";
import { errorCode } from "~/server/platform/database/error-code";
import { retryAfterMs } from "./retry-after";

interface JsonPost {
  url: string;
  headers?: Record<string, string>;
  body: string;
  /** Cut out of a reply that quotes it. */
  secret?: string;
  /** Reads the reply of a receiver whose status does not tell how it went. */
  judge?(status: number, text: string): Verdict;
}

const readLimitBytes = 4096;
const excerptLength = 500;
const overloaded = [429, 502, 504];
/** These fail at once and for every message alike, so trying the whole queue would only cost. */
const unreachable = ["ECONNREFUSED", "ENOTFOUND", "EAI_AGAIN", "EHOSTUNREACH", "ENETUNREACH"];

// `fetch` will not do: it refuses credentials in an address, and a list of ports that receivers may use.
function request(post: JsonPost, signal: AbortSignal): Promise<IncomingMessage> {
  const headers = {
    "content-type": "application/json",
    "user-agent": "wolf-funnel",
    ...post.headers,
  };
  const url = new URL(post.url);
  const auth =
    url.username || url.password ? percentDecode(`${url.username}:${url.password}`) : undefined;
  url.username = "";
  url.password = "";
  return new Promise((resolve, reject) => {
    (url.protocol === "https:" ? https : http)
      .request(url, { method: "POST", headers, auth, signal }, resolve)
      .on("error", reject)
      .on("close", () => reject(Object.assign(new Error(), { code: "ECONNRESET" })))
      .end(post.body);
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
function excerptOf(text: string, { url: address, secret = "" }: JsonPost): string {
  const url = new URL(address);
  const parts = [...url.pathname.split("/"), ...url.searchParams.values()];
  return [url.href, url.pathname, url.password, secret]
    .filter((hidden) => hidden.length > 1)
    .concat(parts.filter((part) => part.length >= 8))
    .reduce((rest, hidden) => rest.replaceAll(hidden, "…"), text)
    .slice(0, excerptLength)
    .replace(/[\p{Cc}\p{Cs}\s]+/gu, " ")
    .trim();
}

function judgeStatus(status: number): Verdict {
  const isAccepted = status >= 200 && status < 300;
  return isAccepted ? { result: "delivered" } : { result: "later", cause: `HTTP ${status}` };
}

function pauseAskedBy({ statusCode = 0, headers }: IncomingMessage): Failure["pause"] {
  if (statusCode === 410) return "disable";
  const otherwise = overloaded.includes(statusCode) ? "back-off" : undefined;
  return retryAfterMs(headers["retry-after"], Date.now()) ?? otherwise;
}

/** One attempt over HTTP. It never rejects and follows no redirect. */
export async function postJson(post: JsonPost, signal: AbortSignal): Promise<Outcome> {
  try {
    const response = await request(post, signal);
    const status = response.statusCode ?? 0;
    const text = await readStart(response);
    const reply = { status, excerpt: excerptOf(text, post) };
    const verdict = (post.judge ?? judgeStatus)(status, text);
    if (verdict.result === "delivered") return { ...verdict, reply };
    return { ...verdict, reply, pause: pauseAskedBy(response) ?? verdict.pause };
  } catch (error) {
    const cause = signal.aborted ? "timeout" : errorCode(error);
    return { result: "later", cause, pause: unreachable.includes(cause) ? "back-off" : undefined };
  }
}
