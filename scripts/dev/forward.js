import { once } from "node:events";
import { request as send } from "node:http";
import { text } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";

/** @import { IncomingMessage, ServerResponse } from "node:http" */

const reloadScript = '<script type="module" src="/@vite/client"></script>';
const viteNeeds = { "script-src": "'self'", "connect-src": "'self'", "worker-src": "blob:" };

/**
 * The rest of the policy stays, so that what a release would block is blocked here too.
 * @param {string} policy
 * @returns {string}
 */
function allowingVite(policy) {
  const directives = new Map(policy.split("; ").map((line) => [line.split(" ")[0], line]));
  for (const [name, source] of Object.entries(viteNeeds)) {
    directives.set(name, `${(directives.get(name) ?? name).replace(" 'none'", "")} ${source}`);
  }
  return [...directives.values()].join("; ");
}

/**
 * Passes a request on to the funnel, and gives a page the script that reloads it after a save.
 * @param {IncomingMessage} request
 * @param {ServerResponse} response
 * @param {string} funnelUrl
 * @returns {Promise<void>}
 */
export async function forward(request, response, funnelUrl) {
  const outgoing = send(funnelUrl, {
    agent: false,
    path: request.url,
    method: request.method,
    headers: { ...request.headers, "accept-encoding": "identity" },
  });
  const [reply] = await once(request.pipe(outgoing), "response");
  if (!reply.headers["content-type"]?.startsWith("text/html")) {
    return pipeline(reply, response.writeHead(reply.statusCode, reply.headers));
  }
  const { etag, "content-length": length, ...headers } = reply.headers;
  headers["content-security-policy"] &&= allowingVite(headers["content-security-policy"]);
  const html = (await text(reply))
    .replaceAll(funnelUrl, () => `http://${request.headers.host}`)
    .replace("</head>", `${reloadScript}</head>`);
  response.writeHead(reply.statusCode, headers).end(html);
}

/**
 * @param {ServerResponse} response
 * @param {string} error
 * @returns {void}
 */
export function showError(response, error) {
  if (response.headersSent) return void response.destroy();
  const report = createElement("pre", { style: { whiteSpace: "pre-wrap" } }, error);
  response
    .writeHead(500, { "content-type": "text/html; charset=utf-8" })
    .end(`<!doctype html><title>Error</title>${reloadScript}${renderToStaticMarkup(report)}`);
}
