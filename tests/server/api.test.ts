import { execFile, execFileSync } from "node:child_process";
import { copyFileSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import Ajv from "@redocly/ajv/dist/2020.js";
import openapiTS, { astToString } from "openapi-typescript";
import { afterAll, beforeAll, expect, test } from "vitest";
import {
  cleanUpFunnels,
  type Funnel,
  runCommand,
  startFunnel,
  temporaryFolder,
} from "../support/funnel-process";
import { postLead, send } from "../support/http-client";
import { liveSettings } from "../support/live-settings";
import { paymentSecrets, postStripe } from "../support/payment-events";
import { subscribed } from "../support/shop";
import { kop } from "../support/split-test";

let funnel: Funnel;
let token: string;
const scopes = "leads:read,reports:read,spend:write,trades:write,leads:write,leads:erase";

beforeAll(async () => {
  const settings = liveSettings({ experiments: kop() });
  funnel = await startFunnel({ settings, env: { ...paymentSecrets, LOG_LEVEL: "debug" } });
  const { stdout } = await funnel.command("tokens", "create", "all", "--scope", scopes);
  expect(stdout).toMatch(/^wf_\w+\n$/);
  token = stdout.trim();
  await postLead(funnel.url, { email: "anna@example.com" });
  await postLead(funnel.url, { email: "bram@example.com", firstName: "=SUM(1)" });
  await postStripe(funnel.url, subscribed("a", {}, Math.floor(Date.now() / 1000)));
});
afterAll(cleanUpFunnels);

const get = (path: string, secret = token) =>
  send(`${funnel.url}/api/v1${path}`, { headers: { authorization: `Bearer ${secret}` } });

const runTool = (path: string, args: string[], options = {}) =>
  promisify(execFile)(process.execPath, [resolve("node_modules", path), ...args], options).catch(
    ({ stdout, stderr }) => expect.fail(stdout + stderr),
  );

/** Runs the code under a heading of the docs, with these names in its scope. */
function runRecipe(heading: string, given: object, after = "") {
  const docs = readFileSync("docs/reference/api.md", "utf8");
  const [, code] = /```js\n(.*?)```/s.exec(docs.slice(docs.indexOf(`# ${heading}\n`)));
  const env = { FUNNEL: funnel.url, TOKEN: token, META_ACCOUNT: "1", META_TOKEN: "meta" };
  const scope = { process: { env }, console: { log() {} }, ...given };
  const AsyncFunction = (async () => {}).constructor;
  return AsyncFunction(...Object.keys(scope), `${code};${after}`)(...Object.values(scope));
}

test("the description passes Redocly, and a client generated from it uses every route", async () => {
  const dir = temporaryFolder();
  const { text } = await send(`${funnel.url}/api/v1/openapi.json`);
  const description = JSON.parse(text);
  writeFileSync(join(dir, "openapi.json"), text);
  writeFileSync(join(dir, "funnel.d.ts"), astToString(await openapiTS(text)));
  copyFileSync("tests/fixtures/api/client.ts.txt", join(dir, "client.ts"));
  symlinkSync(resolve("node_modules"), join(dir, "node_modules"));
  const env = { REDOCLY_TELEMETRY: "off", REDOCLY_SUPPRESS_UPDATE_NOTICE: "true" };
  const strict = [
    "--noEmit",
    "--strict",
    "--skipLibCheck",
    "--module",
    "preserve",
    "--lib",
    "es2022,dom",
  ];
  await Promise.all([
    runTool(
      "@redocly/cli/bin/cli.js",
      ["lint", "openapi.json", "--extends", "recommended-strict"],
      { cwd: dir, env },
    ),
    runTool("typescript/bin/tsc", [...strict, "client.ts"], { cwd: dir }),
  ]);

  const { useEveryRoute } = await import(join(dir, "client.ts"));
  const { refused, ...replies } = await useEveryRoute(funnel.url, token);
  const ajv = new Ajv({ strict: false, validateFormats: false });
  const faultsIn = ({ content }, body) => {
    const schema = { ...content["application/json"].schema, components: description.components };
    return ajv.validate(schema, body) ? [] : ajv.errors;
  };
  const operations = Object.values(description.paths).flatMap(Object.values);
  expect(operations.map(({ operationId }) => operationId).sort()).toEqual(
    Object.keys(replies).sort(),
  );
  for (const { operationId, responses } of operations) {
    const { data, error } = replies[operationId];
    expect([operationId, error, faultsIn(responses[200], data)]).toEqual([
      operationId,
      undefined,
      [],
    ]);
    expect(faultsIn(responses[200], { data: [{}] })).not.toEqual([]);
    expect(faultsIn(responses[422], refused.error)).toEqual([]);
    expect(data.data, operationId).not.toEqual([]);
  }
  expect(replies.getCampaigns.data.total.onSpend.spend).toBe(1200);
  expect(funnel.output()).not.toMatch(/anna@|wf_\w{64}/);
});

test("the loop in the docs keeps a copy of the export", async () => {
  const copy = new Map();
  const syncLeads = await runRecipe("Paging", {}, "return syncLeads");
  const since = await syncLeads(copy);
  await postLead(funnel.url, { email: "cees@example.com" });
  await syncLeads(copy, since);
  expect([...copy.values()]).toEqual(await funnel.leads());
});

test("the sheet recipe writes every lead, and a formula as text", async () => {
  let written = [];
  const sheet = {
    clearContents: () => sheet,
    getRange: () => ({ setValues: (rows) => (written = rows) }),
  };
  // Apps Script waits for a response, which Node can do only in another process.
  const program = "fetch(...JSON.parse(process.argv[1])).then((r) => r.text()).then(console.log)";
  const fetchNow = (...request) =>
    execFileSync(process.execPath, ["-e", program, JSON.stringify(request)]);
  const properties = { getProperties: () => ({ FUNNEL: funnel.url, TOKEN: token }) };
  const google = {
    PropertiesService: { getScriptProperties: () => properties },
    UrlFetchApp: {
      fetch: (...request) => ({ getContentText: () => String(fetchNow(...request)) }),
    },
    SpreadsheetApp: { getActive: () => ({ getSheetByName: () => null, insertSheet: () => sheet }) },
  };
  await runRecipe("Leads into a sheet", google, "pullLeads()");
  expect(written.map((row) => row.slice(1))).toContainEqual([
    "'=SUM(1)",
    "'bram@example.com",
    false,
    "",
    "",
    0,
  ]);
});

test("the spend recipe can run every night", async () => {
  const insight = {
    campaign_name: "Zomer",
    campaign_id: "120",
    account_currency: "EUR",
    date_start: "2026-07-01",
  };
  const pages = {
    first: {
      data: [{ ...insight, ad_name: "A", ad_id: "1", spend: "19.99" }],
      paging: { next: "https://graph.facebook.com/next" },
    },
    next: { data: [{ ...insight, ad_name: "B", ad_id: "2", spend: "5" }] },
  };
  const withMeta = (url, options) =>
    url.startsWith(funnel.url)
      ? fetch(url, options)
      : Response.json(url.endsWith("/next") ? pages.next : pages.first);
  for (const _ of ["one night", "the next"])
    await runRecipe("A nightly spend push", { fetch: withMeta });
  const report = await get("/reports/campaigns?from=2026-07-01&to=2026-07-01");
  expect(report.json().total.onSpend.spend).toBe(2499);
});

test("a posted trade is on the landing page of every instance and in the export, until it is removed", async () => {
  const other = await startFunnel({ dir: funnel.dir });
  const shownOn = () =>
    Promise.all([funnel, other].map(async ({ url }) => (await send(url)).text.includes("TICKER")));
  expect(await shownOn()).toEqual([false, false]);
  await runRecipe("The alert service posts a trade", {});
  await expect.poll(shownOn).toEqual([true, true]);

  const env = { WEBHOOK_URL: "https://receiver.example" };
  const exported = await runCommand(["export", "site"], { dir: funnel.dir, env });
  expect(exported.code, exported.stderr).toBe(0);
  expect(readFileSync(join(funnel.dir, "site/index.html"), "utf8")).toContain("TICKER");
  const headers = { authorization: `Bearer ${token}` };
  await send(`${other.url}/api/v1/trades/FILING-1`, { method: "DELETE", headers });
  await expect.poll(shownOn).toEqual([false, false]);
});

test("the command lists and revokes tokens, and names a wrong scope", async () => {
  const wrong = await funnel.command("tokens", "create", "sheet", "--scope", "lead:read");
  expect(wrong).toMatchObject({
    code: 1,
    stdout: "",
    stderr: expect.stringContaining("Did you mean"),
  });
  const secret = (
    await funnel.command("tokens", "create", "sheet", "--scope", "leads:read")
  ).stdout.trim();
  expect((await get("/leads", secret)).status).toBe(200);
  const { stdout } = await funnel.command("tokens", "list");
  expect(stdout).toMatch(new RegExp(`sheet \\(…${secret.slice(-4)}\\): leads:read\\n.*last used`));
  await funnel.command("tokens", "revoke", "sheet");
  expect((await get("/leads", secret)).status).toBe(401);
});
